<?xml version="1.0" encoding="UTF-8"?>
<!-- An aimed fan, across the lanes. -->
<bulletml type="vertical">
  <action label="top">
    <wait>45</wait>
    <repeat><times>99</times><action>
      <fire><direction type="aim">-9 * ($rank * 3.01 - $rank * 3.01 % 1 + 1)</direction><speed>2.8 + $rank * 3</speed><bullet/></fire>
      <repeat><times>($rank * 3.01 - $rank * 3.01 % 1 + 1) * 2</times><action>
        <fire><direction type="sequence">9</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>120 - $rank * 70</wait>
    </action></repeat>
  </action>
</bulletml>

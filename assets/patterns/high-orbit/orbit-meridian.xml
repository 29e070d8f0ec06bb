<?xml version="1.0" encoding="UTF-8"?>
<!-- A straight thread, outward through a gap. -->
<bulletml type="vertical">
  <action label="top">
    <wait>50</wait>
    <repeat><times>99</times><action>
      <fire><direction type="relative">0</direction><speed>2 + $rank * 1.6</speed><bullet/></fire>
      <repeat><times>$rank * 5.01 - $rank * 5.01 % 1 + 2</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.14</speed><bullet/></fire>
      </action></repeat>
      <wait>50 - $rank * 30</wait>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A lamp swings, and scatters sparks in an arc. -->
<bulletml type="vertical">
  <action label="top">
    <wait>4</wait>
    <repeat><times>99</times><action>
      <fire><direction type="aim">-36</direction><speed>1.8 + $rank * 1.8</speed><bullet/></fire>
      <repeat><times>4 + $rank * 5 - $rank * 5 % 1</times><action>
        <wait>3</wait>
        <fire><direction type="sequence">72 / (4 + $rank * 5 - $rank * 5 % 1)</direction><speed type="sequence">0.04</speed><bullet/></fire>
      </action></repeat>
      <wait>70 - $rank * 60</wait>
    </action></repeat>
  </action>
</bulletml>

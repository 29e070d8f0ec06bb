<?xml version="1.0" encoding="UTF-8"?>
<!-- Two rings of burrs, close together like a heartbeat. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <wait>30</wait>
      <actionRef label="ring"><param>0</param></actionRef>
      <wait>14</wait>
      <actionRef label="ring"><param>180 / (9 + $rank * 16 - $rank * 16 % 1)</param></actionRef>
      <wait>140 - $rank * 60</wait>
    </action></repeat>
  </action>
  <action label="ring">
    <fire><direction type="aim">$1</direction><speed>5</speed><bulletRef label="beat"/></fire>
    <repeat><times>(9 + $rank * 16 - $rank * 16 % 1) - 1</times><action>
      <fire><direction type="sequence">360 / (9 + $rank * 16 - $rank * 16 % 1)</direction><speed type="sequence">0</speed><bulletRef label="beat"/></fire>
    </action></repeat>
  </action>
  <bullet label="beat"><action>
    <changeSpeed><speed>1.5 + $rank * 0.9</speed><term>30</term></changeSpeed>
  </action></bullet>
</bulletml>

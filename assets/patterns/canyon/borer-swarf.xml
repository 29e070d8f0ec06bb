<?xml version="1.0" encoding="UTF-8"?>
<!-- A wheel of burrs that spins off the furnace. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">0</direction><speed>1.5 + $rank * 0.7</speed><bullet/></fire>
    <repeat><times>99</times><action>
      <repeat><times>5 + $rank * 6</times><action>
        <fire><direction type="sequence">360 / (5 + $rank * 6 - $rank * 6 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>26 - $rank * 14</wait>
      <fire><direction type="sequence">11</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

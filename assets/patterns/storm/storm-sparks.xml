<?xml version="1.0" encoding="UTF-8"?>
<!-- Slow sparks that a parry knocks loose. They spray away from the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>14</wait>
    <fire><direction type="absolute">-100</direction><speed>1.2 + $rank</speed><bullet/></fire>
    <repeat><times>8</times><action>
      <fire><direction type="sequence">25</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

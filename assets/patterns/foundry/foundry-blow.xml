<?xml version="1.0" encoding="UTF-8"?>
<!-- The blow: a wheel of slag that turns. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">0</direction><speed>1.6 + $rank * 1.8</speed><bullet/></fire>
    <repeat><times>999</times><action>
      <repeat><times>(4 + $rank * 6 - $rank * 6 % 1) - 1</times><action>
        <fire><direction type="sequence">360 / (4 + $rank * 6 - $rank * 6 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>19 - $rank * 8</wait>
      <fire><direction type="sequence">360 / (4 + $rank * 6 - $rank * 6 % 1) + 11</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

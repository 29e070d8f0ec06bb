<?xml version="1.0" encoding="UTF-8"?>
<!-- A stream of slag that swings to and fro and gathers speed. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">215</direction><speed>0.8</speed><bulletRef label="falling"/></fire>
    <repeat><times>2</times><action>
      <repeat><times>5 + $rank * 5</times><action>
        <wait>8 - $rank * 4</wait>
        <fire><direction type="sequence">-70 / (5 + $rank * 5)</direction><speed>0.8</speed><bulletRef label="falling"/></fire>
        <fire><direction type="sequence">0</direction><speed>1.4</speed><bulletRef label="falling"/></fire>
      </action></repeat>
      <repeat><times>5 + $rank * 5</times><action>
        <wait>8 - $rank * 4</wait>
        <fire><direction type="sequence">70 / (5 + $rank * 5)</direction><speed>0.8</speed><bulletRef label="falling"/></fire>
        <fire><direction type="sequence">0</direction><speed>1.4</speed><bulletRef label="falling"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
  <bullet label="falling"><action>
    <changeSpeed><speed type="relative">1.3 + $rank</speed><term>70</term></changeSpeed>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Drops that leap out in a ring, slow down and then run on. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <wait>20</wait>
      <fire><direction type="absolute">$rand * 360</direction><speed>3.5</speed><bulletRef label="drop"/></fire>
      <repeat><times>(10 + $rank * 15 - $rank * 15 % 1) - 1</times><action>
        <fire><direction type="sequence">360 / (10 + $rank * 15 - $rank * 15 % 1)</direction><speed type="sequence">0</speed><bulletRef label="drop"/></fire>
      </action></repeat>
      <wait>90 - $rank * 50</wait>
    </action></repeat>
  </action>
  <bullet label="drop"><action>
    <changeSpeed><speed>1.2 + $rank * 1.5</speed><term>30</term></changeSpeed>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The shock of a fist: a ring that starts slowly. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">$rand * 360</direction><speed>0.4</speed><bulletRef label="shock"/></fire>
    <repeat><times>6 + $rank * 9 - $rank * 9 % 1 - 1</times><action>
      <fire><direction type="sequence">360 / (6 + $rank * 9 - $rank * 9 % 1)</direction><speed type="sequence">0</speed><bulletRef label="shock"/></fire>
    </action></repeat>
  </action>
  <bullet label="shock"><action>
    <wait>20</wait>
    <changeSpeed><speed>1.6 + $rank * 1</speed><term>50</term></changeSpeed>
  </action></bullet>
</bulletml>

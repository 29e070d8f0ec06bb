<?xml version="1.0" encoding="UTF-8"?>
<!-- A spinning bumper flings balls with side on them, so that they curve. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">$rand * 360</direction><speed>2.1 + $rank * 1.5</speed><bulletRef label="curving"/></fire>
    <repeat><times>4 + $rank * 9</times><action>
      <wait>16 - $rank * 9</wait>
      <fire><direction type="sequence">77</direction><speed type="sequence">0</speed><bulletRef label="curving"/></fire>
    </action></repeat>
  </action>
  <bullet label="curving"><action>
    <changeDirection><direction type="relative">60</direction><term>110</term></changeDirection>
  </action></bullet>
</bulletml>

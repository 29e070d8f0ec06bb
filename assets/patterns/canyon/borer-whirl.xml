<?xml version="1.0" encoding="UTF-8"?>
<!-- A ring flings clods out of the coil, which curl into the arms of a whirlpool. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>10 + $rank * 14</times><action>
      <fire><direction type="relative">75</direction><speed>2 + $rank * 1.4</speed><bulletRef label="petal"/></fire>
      <wait>8 - $rank * 5</wait>
    </action></repeat>
  </action>
  <bullet label="petal"><action>
    <changeDirection><direction type="relative">30</direction><term>110</term></changeDirection>
  </action></bullet>
</bulletml>

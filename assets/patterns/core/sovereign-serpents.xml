<?xml version="1.0" encoding="UTF-8"?>
<!-- Serpents leave to the sides, and curve once toward the ship. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <wait>20</wait>
      <fire><direction type="absolute">105</direction><speed>3.4</speed><bulletRef label="serpent"/></fire>
      <fire><direction type="absolute">255</direction><speed>3.4</speed><bulletRef label="serpent"/></fire>
      <wait>130 - $rank * 70</wait>
    </action></repeat>
  </action>
  <bullet label="serpent"><action>
    <wait>14</wait>
    <changeDirection><direction type="aim">0</direction><term>40</term></changeDirection>
    <changeSpeed><speed>3 + $rank * 1.6</speed><term>40</term></changeSpeed>
  </action></bullet>
</bulletml>

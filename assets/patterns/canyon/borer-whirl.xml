<?xml version="1.0" encoding="UTF-8"?>
<!-- A ring fires into the coil. The shots cross its middle and curl out as petals. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>10 + $rank * 12</times><action>
      <fire><direction type="relative">-105</direction><speed>1.8 + $rank * 0.9</speed><bulletRef label="petal"/></fire>
      <wait>9 - $rank * 4.5</wait>
    </action></repeat>
  </action>
  <bullet label="petal"><action>
    <changeDirection><direction type="relative">30</direction><term>150</term></changeDirection>
  </action></bullet>
</bulletml>

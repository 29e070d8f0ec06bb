<?xml version="1.0" encoding="UTF-8"?>
<!-- Each ring fires into the coil; the shots cross its middle and curl out as petals. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <repeat><times>7 + $rank * 12</times><action>
        <fire><direction type="relative">105</direction><speed>2 + $rank * 0.9</speed><bulletRef label="petal"/></fire>
        <wait>6 - $rank * 2</wait>
      </action></repeat>
      <wait>50 - $rank * 44</wait>
    </action></repeat>
  </action>
  <bullet label="petal"><action>
    <changeDirection><direction type="relative">-30</direction><term>150</term></changeDirection>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A bare ring sheds burrs, which are tossed up and fall. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <wait>30 + $rand * (420 - $rank * 260)</wait>
      <fire><direction type="absolute">-40 + $rand * 80</direction><speed>1.2</speed><bulletRef label="toss"/></fire>
      <wait>130 - $rank * 70</wait>
    </action></repeat>
  </action>
  <bullet label="toss"><action>
    <accel><vertical type="absolute">2.7 + $rank * 0.8</vertical><term>90</term></accel>
  </action></bullet>
</bulletml>

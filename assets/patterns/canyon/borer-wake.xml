<?xml version="1.0" encoding="UTF-8"?>
<!-- Spoil that lies in the drill's track, and then drifts out to both sides. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <fire><direction type="relative">100</direction><speed>2</speed><bulletRef label="hang"/></fire>
      <fire><direction type="relative">-100</direction><speed>2</speed><bulletRef label="hang"/></fire>
      <wait>11 - $rank * 6</wait>
    </action></repeat>
  </action>
  <bullet label="hang"><action>
    <changeSpeed><speed>0</speed><term>24</term></changeSpeed>
    <wait>50</wait>
    <changeSpeed><speed>1.3 + $rank * 0.9</speed><term>50</term></changeSpeed>
  </action></bullet>
</bulletml>

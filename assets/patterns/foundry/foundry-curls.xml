<?xml version="1.0" encoding="UTF-8"?>
<!-- Fans of swarf that curl across the ship's path. -->
<bulletml type="vertical">
  <action label="top">
    <wait>10 + $rand * 20</wait>
    <repeat><times>999</times><action>
      <fire><direction type="aim">-66 + $rand * 12</direction><speed>1.6 + $rank * 1.4</speed><bulletRef label="curling"/></fire>
      <repeat><times>$rank * 7</times><action>
        <fire><direction type="sequence">14</direction><speed type="sequence">0</speed><bulletRef label="curling"/></fire>
      </action></repeat>
      <wait>130 - $rank * 70</wait>
    </action></repeat>
  </action>
  <bullet label="curling"><action>
    <changeDirection><direction type="relative">60</direction><term>120</term></changeDirection>
  </action></bullet>
</bulletml>

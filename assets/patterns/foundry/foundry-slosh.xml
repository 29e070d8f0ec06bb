<?xml version="1.0" encoding="UTF-8"?>
<!-- Waves of slag that slop over the lip and curl back. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>2 + $rank * 2</times><action>
      <fire><direction type="absolute">160 + $rand * 14 - (20 - $rank * 10) * ((6 + $rank * 9 - $rank * 9 % 1) - 1) / 2</direction><speed>1.7 + $rank * 1.6</speed><bulletRef label="curling"/></fire>
      <repeat><times>(6 + $rank * 9 - $rank * 9 % 1) - 1</times><action>
        <fire><direction type="sequence">20 - $rank * 10</direction><speed type="sequence">0</speed><bulletRef label="curling"/></fire>
      </action></repeat>
      <wait>36 - $rank * 18</wait>
    </action></repeat>
  </action>
  <bullet label="curling"><action>
    <changeDirection><direction type="relative">34</direction><term>90</term></changeDirection>
  </action></bullet>
</bulletml>

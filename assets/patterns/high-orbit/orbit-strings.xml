<?xml version="1.0" encoding="UTF-8"?>
<!-- Strings of beads that waver as they sink behind a jellyfish. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>$rank * 7.01 - $rank * 7.01 % 1 + 6</times><action>
      <fire><direction type="absolute">180 - 15 * (($rank * 2.01 - $rank * 2.01 % 1 + 2) - 1)</direction><speed>2.2 + $rank * 1.6</speed><bulletRef label="bead"/></fire>
      <repeat><times>($rank * 2.01 - $rank * 2.01 % 1 + 2) - 1</times><action>
        <fire><direction type="sequence">30</direction><speed type="sequence">0</speed><bulletRef label="bead"/></fire>
      </action></repeat>
      <wait>5.5 - $rank * 2.5</wait>
    </action></repeat>
  </action>
  <bullet label="bead"><action>
    <changeDirection><direction type="relative">24</direction><term>10</term></changeDirection>
    <wait>10</wait>
    <repeat><times>9</times><action>
      <changeDirection><direction type="relative">-48</direction><term>20</term></changeDirection>
      <wait>20</wait>
      <changeDirection><direction type="relative">48</direction><term>20</term></changeDirection>
      <wait>20</wait>
    </action></repeat>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Pairs of ribbons that bow out to each side of the ship, and curve back across each other. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>1.5 + $rank * 3</times><action>
      <wait>26 - $rank * 14</wait>
      <fire><direction type="aim">55</direction><speed>2.6 + $rank * 1.2</speed><bulletRef label="bow"><param>1</param></bulletRef></fire>
      <fire><direction type="aim">-55</direction><speed>2.6 + $rank * 1.2</speed><bulletRef label="bow"><param>-1</param></bulletRef></fire>
    </action></repeat>
  </action>
  <!-- $1 is the side: 1 or -1. -->
  <bullet label="bow"><action>
    <changeDirection><direction type="relative">-85 * $1</direction><term>55</term></changeDirection>
    <wait>55</wait>
    <changeDirection><direction type="relative">45 * $1</direction><term>60</term></changeDirection>
  </action></bullet>
</bulletml>

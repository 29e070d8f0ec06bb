<?xml version="1.0" encoding="UTF-8"?>
<!-- Slanting rain, which the wind brings down on the ship. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>$rank * 44</times><action>
      <fire><direction type="absolute">50 + $rand * 70</direction><speed>2 + $rand * 2.5</speed><bulletRef label="drop"></bulletRef></fire>
      <fire><direction type="absolute">-50 - $rand * 70</direction><speed>2 + $rand * 2.5</speed><bulletRef label="drop"></bulletRef></fire>
      <wait>7 - $rank * 4</wait>
    </action></repeat>
  </action>
  <bullet label="drop"><action>
    <wait>16</wait>
    <changeDirection><direction type="aim">$rand * 50 - 25</direction><term>14</term></changeDirection>
    <changeSpeed><speed>2.2 + $rank * $rank * 3.8 + $rand</speed><term>20</term></changeSpeed>
  </action></bullet>
</bulletml>

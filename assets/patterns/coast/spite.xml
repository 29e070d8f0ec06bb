<?xml version="1.0" encoding="UTF-8"?>
<!-- A boss's answer to a HITFRAME: fans in each other's gaps, which the ship must cross on its way to the next window. -->
<bulletml type="vertical">
  <action label="top">
    <wait>14</wait>
    <repeat><times>$rank * 2.4</times><action>
      <actionRef label="fan"><param>10 + $rank * 14</param><param>1.8 + $rank * 1.2</param><param>14 - $rank * 8</param></actionRef>
      <wait>9</wait>
      <actionRef label="fan"><param>11 + $rank * 14</param><param>1.6 + $rank * 1.2</param><param>14 - $rank * 8</param></actionRef>
      <wait>9</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred straight down. -->
  <action label="fan">
    <fire><direction type="absolute">180 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

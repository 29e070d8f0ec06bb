<?xml version="1.0" encoding="UTF-8"?>
<!-- Two slow fans of pearls that leave the lane below the clam open. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="fan"><param>6 + 2 * ($rank * 3.4 - $rank * 3.4 % 1)</param><param>1.5 + $rank</param><param>28 - $rank * 12</param></actionRef>
    <wait>16</wait>
    <actionRef label="fan"><param>4 + 2 * ($rank * 3.4 - $rank * 3.4 % 1)</param><param>1.5 + $rank</param><param>28 - $rank * 12</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred straight down. -->
  <action label="fan">
    <fire><direction type="absolute">180 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet label="pearl"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet label="pearl"/></fire>
    </action></repeat>
  </action>
</bulletml>

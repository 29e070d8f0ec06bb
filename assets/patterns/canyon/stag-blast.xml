<?xml version="1.0" encoding="UTF-8"?>
<!-- The furnace roars: fans that fill each other's gaps. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>1 + $rank * 2.4</times><action>
      <actionRef label="fan"><param>3 + $rank * 12</param><param>1.7 + $rank</param><param>38 - $rank * 30</param></actionRef>
      <wait>13</wait>
      <actionRef label="fan"><param>4 + $rank * 12</param><param>1.7 + $rank</param><param>38 - $rank * 30</param></actionRef>
      <wait>13</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart. -->
  <action label="fan">
    <fire><direction type="absolute">180 -$3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A slow aimed pearl, then fans that leave the middle open. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.7 + $rank</speed><bullet label="pearl"/></fire>
    <wait>8</wait>
    <repeat><times>1.7 + $rank * 2</times><action>
      <actionRef label="fan"><param>4 + 2 * ($rank * 2.5 - $rank * 2.5 % 1)</param><param>2 + $rank * 1.2</param><param>24 - $rank * 10</param></actionRef>
      <wait>9</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on the ship. -->
  <action label="fan">
    <fire><direction type="aim">-$3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

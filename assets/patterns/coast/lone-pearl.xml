<?xml version="1.0" encoding="UTF-8"?>
<!-- One slow aimed pearl, with a fan well clear of it. -->
<bulletml type="vertical">
  <action label="top">
    <wait>4</wait>
    <fire><direction type="aim">0</direction><speed>1.7 + $rank</speed><bullet label="pearl"/></fire>
    <wait>14</wait>
    <actionRef label="fan"><param>4 + 2 * ($rank * 2.5 - $rank * 2.5 % 1)</param><param>1.8 + $rank</param><param>30 - $rank * 12</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on the ship. -->
  <action label="fan">
    <fire><direction type="aim">-$3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A yeoman fires two fans that interleave, and then a file of darts at the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>2</wait>
    <actionRef label="fan"><param>(2 + $rank * 9 - $rank * 9 % 1)</param><param>1.7 + $rank * 2.2</param></actionRef>
    <wait>8</wait>
    <actionRef label="fan"><param>(1 + $rank * 9 - $rank * 9 % 1)</param><param>1.6 + $rank * 1.6</param></actionRef>
    <wait>8</wait>
    <fire><direction type="aim">0</direction><speed>2.8 + $rank * 2.8</speed><bullet/></fire>
    <repeat><times>1 + $rank * 2</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">-0.3</speed><bullet/></fire>
    </action></repeat>
  </action>
  <!-- A fan of $1 shots at the speed $2. -->
  <action label="fan">
    <fire><direction type="aim">(6 * $rank - 11) * $1</direction><speed>$2</speed><bulletRef label="fan"/></fire>
    <repeat><times>$1</times><action>
      <fire><direction type="sequence">22 - 12 * $rank</direction><speed type="sequence">0</speed><bulletRef label="fan"/></fire>
    </action></repeat>
  </action>
  <bullet label="fan"/>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Broadside arcs that curl round the hull. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9</times><action>
      <wait>50</wait>
      <fire><direction type="absolute">100</direction><speed>2 + $rank</speed><bulletRef label="curl"><param>50</param></bulletRef></fire>
      <repeat><times>$rank * 8.01 - $rank * 8.01 % 1 + 6</times><action>
        <fire><direction type="sequence">4</direction><speed type="sequence">0.02</speed><bulletRef label="curl"><param>50</param></bulletRef></fire>
      </action></repeat>
      <fire><direction type="absolute">-100</direction><speed>2 + $rank</speed><bulletRef label="curl"><param>-50</param></bulletRef></fire>
      <repeat><times>$rank * 8.01 - $rank * 8.01 % 1 + 6</times><action>
        <fire><direction type="sequence">-4</direction><speed type="sequence">0.02</speed><bulletRef label="curl"><param>-50</param></bulletRef></fire>
      </action></repeat>
    </action></repeat>
  </action>
  <bullet label="curl"><action>
    <changeDirection><direction type="relative">$1</direction><term>110</term></changeDirection>
  </action></bullet>
</bulletml>

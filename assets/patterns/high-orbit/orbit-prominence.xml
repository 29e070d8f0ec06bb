<?xml version="1.0" encoding="UTF-8"?>
<!-- Two streaks bow out to either side, and close on the place where the ship was. -->
<bulletml type="vertical">
  <action label="top">
    <wait>36</wait>
    <repeat><times>99</times><action>
      <fire><direction type="aim">38</direction><speed>3 + $rank * 2.4</speed><bulletRef label="arc"><param>-1</param></bulletRef></fire>
      <fire><direction type="aim">-38</direction><speed>3 + $rank * 2.4</speed><bulletRef label="arc"><param>1</param></bulletRef></fire>
      <wait>190 - $rank * 160</wait>
    </action></repeat>
  </action>
  <bullet label="arc"><action>
    <changeDirection><direction type="relative">$1 * 76</direction><term>370 / (3 + $rank * 2.4)</term></changeDirection>
  </action></bullet>
</bulletml>

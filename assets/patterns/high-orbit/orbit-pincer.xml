<?xml version="1.0" encoding="UTF-8"?>
<!-- One pair of streaks, which close on the place where the ship was. -->
<bulletml type="vertical">
  <action label="top">
    <wait>22</wait>
    <fire><direction type="aim">38</direction><speed>3 + $rank * 2.4</speed><bulletRef label="arc"><param>-1</param></bulletRef></fire>
    <fire><direction type="aim">-38</direction><speed>3 + $rank * 2.4</speed><bulletRef label="arc"><param>1</param></bulletRef></fire>
  </action>
  <bullet label="arc"><action>
    <changeDirection><direction type="relative">$1 * 76</direction><term>440 / (3 + $rank * 2.4)</term></changeDirection>
  </action></bullet>
</bulletml>

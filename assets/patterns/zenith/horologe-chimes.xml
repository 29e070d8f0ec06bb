<?xml version="1.0" encoding="UTF-8"?>
<!-- A chime sends out twelve arrowheads, one from each hour, and a ring follows it.
     Each bullet first leaps clear of the dial, so that it hides no tell. -->
<bulletml type="vertical">
  <action label="top">
    <wait>20</wait>
    <repeat><times>999</times><action>
      <actionRef label="chime"><param>$rand * 30</param></actionRef>
      <wait>26</wait>
      <actionRef label="ring"><param>$rand * 30</param></actionRef>
      <wait>39</wait>
    </action></repeat>
  </action>
  <action label="chime">
    <fire><direction type="absolute">$1</direction><bulletRef label="head"><param>1</param></bulletRef></fire>
    <repeat><times>12</times><action>
      <fire><direction type="sequence">-7.5</direction><bulletRef label="head"><param>0.79</param></bulletRef></fire>
      <fire><direction type="sequence">2.5</direction><bulletRef label="head"><param>0.86</param></bulletRef></fire>
      <fire><direction type="sequence">2.5</direction><bulletRef label="head"><param>0.93</param></bulletRef></fire>
      <fire><direction type="sequence">5</direction><bulletRef label="head"><param>0.93</param></bulletRef></fire>
      <fire><direction type="sequence">2.5</direction><bulletRef label="head"><param>0.86</param></bulletRef></fire>
      <fire><direction type="sequence">2.5</direction><bulletRef label="head"><param>0.79</param></bulletRef></fire>
      <fire><direction type="sequence">22.5</direction><bulletRef label="head"><param>1</param></bulletRef></fire>
    </action></repeat>
  </action>
  <action label="ring">
    <fire><direction type="absolute">$1</direction><bulletRef label="second"><param>1</param></bulletRef></fire>
    <repeat><times>12 + $rank * 24</times><action>
      <fire><direction type="sequence">180 / (12 + $rank * 24 - $rank * 24 % 1)</direction><bulletRef label="second"><param>-1</param></bulletRef></fire>
      <fire><direction type="sequence">180 / (12 + $rank * 24 - $rank * 24 % 1)</direction><bulletRef label="second"><param>1</param></bulletRef></fire>
    </action></repeat>
  </action>
  <bullet label="head">
    <speed>18</speed>
    <action>
      <changeSpeed><speed>(1.9 + $rank * 0.9) * $1</speed><term>11</term></changeSpeed>
      <wait>11</wait>
    </action>
  </bullet>
  <bullet label="second">
    <speed>18</speed>
    <action>
      <changeSpeed><speed>1.6 + $rank * 0.6</speed><term>11</term></changeSpeed>
      <wait>11</wait>
      <changeDirection><direction type="relative">$1 * 18</direction><term>60</term></changeDirection>
    </action>
  </bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Rings in the shape of ratchet wheels, which advance and turn in steps, as the steel wheel does.
     Each bullet first leaps clear of the dial, so that it hides no tell. -->
<bulletml type="vertical">
  <action label="top">
    <wait>21</wait>
    <repeat><times>999</times><action>
      <actionRef label="cog"><param>$rand * 30</param><param>1.1 + $rank * 2.2</param></actionRef>
      <wait>40</wait>
      <actionRef label="counter-cog"><param>$rand * 30</param><param>1.1 + $rank * 2.2</param></actionRef>
      <wait>40</wait>
    </action></repeat>
  </action>
  <action label="cog">
    <fire><direction type="absolute">$1</direction><bulletRef label="tooth"><param>0.82</param></bulletRef></fire>
    <repeat><times>12</times><action>
      <fire><direction type="sequence">$2</direction><bulletRef label="tooth"><param>0.85</param></bulletRef></fire>
      <fire><direction type="sequence">$2</direction><bulletRef label="tooth"><param>0.88</param></bulletRef></fire>
      <fire><direction type="sequence">$2</direction><bulletRef label="tooth"><param>0.91</param></bulletRef></fire>
      <fire><direction type="sequence">$2</direction><bulletRef label="tooth"><param>0.94</param></bulletRef></fire>
      <fire><direction type="sequence">$2</direction><bulletRef label="tooth"><param>0.97</param></bulletRef></fire>
      <fire><direction type="sequence">$2</direction><bulletRef label="tooth"><param>1.0</param></bulletRef></fire>
      <fire><direction type="sequence">30 - 6 * $2</direction><bulletRef label="tooth"><param>0.82</param></bulletRef></fire>
    </action></repeat>
  </action>
  <action label="counter-cog">
    <fire><direction type="absolute">$1</direction><bulletRef label="second"><param>0.82</param></bulletRef></fire>
    <repeat><times>12</times><action>
      <fire><direction type="sequence">-$2</direction><bulletRef label="second"><param>0.85</param></bulletRef></fire>
      <fire><direction type="sequence">-$2</direction><bulletRef label="second"><param>0.88</param></bulletRef></fire>
      <fire><direction type="sequence">-$2</direction><bulletRef label="second"><param>0.91</param></bulletRef></fire>
      <fire><direction type="sequence">-$2</direction><bulletRef label="second"><param>0.94</param></bulletRef></fire>
      <fire><direction type="sequence">-$2</direction><bulletRef label="second"><param>0.97</param></bulletRef></fire>
      <fire><direction type="sequence">-$2</direction><bulletRef label="second"><param>1.0</param></bulletRef></fire>
      <fire><direction type="sequence">6 * $2 - 30</direction><bulletRef label="second"><param>0.82</param></bulletRef></fire>
    </action></repeat>
  </action>
  <bullet label="tooth">
    <speed>18 * $1</speed>
    <action>
      <changeSpeed><speed>$1</speed><term>11</term></changeSpeed>
      <wait>11</wait>
      <actionRef label="steps"><param>$1</param><param>4</param></actionRef>
    </action>
  </bullet>
  <bullet label="second">
    <speed>18 * $1</speed>
    <action>
      <changeSpeed><speed>$1</speed><term>11</term></changeSpeed>
      <wait>11</wait>
      <actionRef label="steps"><param>$1</param><param>-4</param></actionRef>
    </action>
  </bullet>
  <action label="steps">
    <repeat><times>12</times><action>
      <changeSpeed><speed>(2.9 + $rank * 1.6) * $1</speed><term>4</term></changeSpeed>
      <changeDirection><direction type="relative">$2</direction><term>10</term></changeDirection>
      <wait>12</wait>
      <changeSpeed><speed>1.1 * $1</speed><term>8</term></changeSpeed>
      <wait>28</wait>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Two strands that wind round each other, like the drill's flutes. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">-52</direction><speed>2.4 + $rank</speed><bulletRef label="wind"><param>1</param></bulletRef></fire>
    <fire><direction type="sequence">104</direction><speed type="sequence">0</speed><bulletRef label="wind"><param>-1</param></bulletRef></fire>
    <repeat><times>7 + $rank * 8</times><action>
      <wait>7 - $rank * 3</wait>
      <fire><direction type="sequence">-104</direction><speed type="sequence">0</speed><bulletRef label="wind"><param>1</param></bulletRef></fire>
      <fire><direction type="sequence">104</direction><speed type="sequence">0</speed><bulletRef label="wind"><param>-1</param></bulletRef></fire>
    </action></repeat>
  </action>
  <bullet label="wind"><action>
    <repeat><times>4</times><action>
      <changeDirection><direction type="relative">104 * $1</direction><term>56</term></changeDirection>
      <wait>56</wait>
      <changeDirection><direction type="relative">-104 * $1</direction><term>56</term></changeDirection>
      <wait>56</wait>
    </action></repeat>
  </action></bullet>
</bulletml>

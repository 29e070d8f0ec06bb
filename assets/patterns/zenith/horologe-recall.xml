<?xml version="1.0" encoding="UTF-8"?>
<!-- A ring spreads and stands still. It then runs back past where it began, and out of the other side. -->
<bulletml type="vertical">
  <action label="top">
    <wait>20</wait>
    <repeat><times>999</times><action>
      <fire><direction type="absolute">$rand * 20</direction><bulletRef label="echo"><param>160</param></bulletRef></fire>
      <repeat><times>19 + $rank * 22</times><action>
        <fire><direction type="sequence">360 / (20 + $rank * 22 - $rank * 22 % 1)</direction><bulletRef label="echo"><param>160</param></bulletRef></fire>
      </action></repeat>
      <wait>8</wait>
      <fire><direction type="sequence">0</direction><bulletRef label="echo"><param>200</param></bulletRef></fire>
      <repeat><times>19 + $rank * 22</times><action>
        <fire><direction type="sequence">360 / (20 + $rank * 22 - $rank * 22 % 1)</direction><bulletRef label="echo"><param>200</param></bulletRef></fire>
      </action></repeat>
      <wait>72</wait>
    </action></repeat>
  </action>
  <bullet label="echo">
    <speed>4.6</speed>
    <action>
      <changeSpeed><speed>0</speed><term>34</term></changeSpeed>
      <wait>46</wait>
      <changeDirection><direction type="relative">$1</direction><term>1</term></changeDirection>
      <wait>1</wait>
      <changeSpeed><speed>1.7 + $rank * 0.8</speed><term>40</term></changeSpeed>
    </action>
  </bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A stream that swings out and curls back in, crossing the other gun's. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">110</direction><speed>1.7 + $rank</speed><bulletRef label="curl"/></fire>
    <repeat><times>5 + $rank * 8</times><action>
      <wait>10 - $rank * 6</wait>
      <fire><direction type="sequence">72 / (5 + $rank * 8)</direction><speed type="sequence">0</speed><bulletRef label="curl"/></fire>
    </action></repeat>
  </action>
  <bullet label="curl"><action>
    <changeDirection><direction type="relative">38</direction><term>80</term></changeDirection>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A stream that swings out and curls back in, crossing the other gun's. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">110</direction><speed>1.7 + $rank</speed><bulletRef label="curl"/></fire>
    <repeat><times>3 + $rank * 11</times><action>
      <wait>12 - $rank * 9</wait>
      <fire><direction type="sequence">72 / (3 + $rank * 11)</direction><speed type="sequence">0</speed><bulletRef label="curl"/></fire>
    </action></repeat>
  </action>
  <bullet label="curl"><action>
    <changeDirection><direction type="relative">38</direction><term>80</term></changeDirection>
  </action></bullet>
</bulletml>

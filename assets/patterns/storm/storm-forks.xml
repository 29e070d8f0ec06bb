<?xml version="1.0" encoding="UTF-8"?>
<!-- Forked lightning: beads that zigzag outward in files. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>2</times><action>
      <repeat><times>3 + $rank * 4</times><action>
        <actionRef label="ring"><param>6 + $rank * 16</param><param>1.8 + $rank * $rank * 2.3</param><param>10</param></actionRef>
        <wait>5</wait>
      </action></repeat>
      <wait>46</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, the first at $3. -->
  <action label="ring">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bulletRef label="zigzag"></bulletRef></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bulletRef label="zigzag"></bulletRef></fire>
    </action></repeat>
  </action>
  <bullet label="zigzag"><action>
    <changeDirection><direction type="relative">22</direction><term>1</term></changeDirection>
    <repeat><times>5</times><action>
      <wait>20</wait>
      <changeDirection><direction type="relative">-44</direction><term>1</term></changeDirection>
      <wait>20</wait>
      <changeDirection><direction type="relative">44</direction><term>1</term></changeDirection>
    </action></repeat>
  </action></bullet>
</bulletml>

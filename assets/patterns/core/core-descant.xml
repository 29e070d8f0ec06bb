<?xml version="1.0" encoding="UTF-8"?>
<!-- One voice of a choir: a curtain that swings to and fro, with rests to slip through. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">150</direction><speed>1.7 + $rank * 1.8</speed><bullet/></fire>
    <repeat><times>9</times><action>
      <actionRef label="bar"><param>7</param></actionRef>
      <actionRef label="bar"><param>7</param></actionRef>
      <actionRef label="bar"><param>-7</param></actionRef>
      <actionRef label="bar"><param>-7</param></actionRef>
    </action></repeat>
  </action>
  <action label="bar">
    <repeat><times>4</times><action>
      <fire><direction type="sequence">$1</direction><speed type="sequence">0</speed><bullet/></fire>
      <wait>7 - $rank * 3</wait>
    </action></repeat>
    <wait>22 - $rank * 16</wait>
  </action>
</bulletml>

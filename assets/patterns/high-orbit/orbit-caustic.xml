<?xml version="1.0" encoding="UTF-8"?>
<!-- A rosette flies out, hangs, and folds in across the lens, so that it draws a turning star. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <actionRef label="rosette"><param>$rand * 360</param></actionRef>
      <wait>130 - $rank * 44</wait>
    </action></repeat>
  </action>
  <action label="rosette">
    <fire><direction type="absolute">$1</direction><speed>8.4</speed><bulletRef label="right"/></fire>
    <repeat><times>$rank * 6.01 - $rank * 6.01 % 1 + 6</times><action>
      <repeat><times>$rank * 10.01 - $rank * 10.01 % 1 + 6</times><action>
        <fire><direction type="sequence">-150 / ($rank * 6.01 - $rank * 6.01 % 1 + 6) / ($rank * 10.01 - $rank * 10.01 % 1 + 6)</direction><speed type="sequence">-3.6 / ($rank * 10.01 - $rank * 10.01 % 1 + 6)</speed><bulletRef label="right"/></fire>
      </action></repeat>
      <fire><direction type="sequence">510 / ($rank * 6.01 - $rank * 6.01 % 1 + 6)</direction><speed>8.4</speed><bulletRef label="right"/></fire>
    </action></repeat>
    <fire><direction type="absolute">$1</direction><speed>8.4</speed><bulletRef label="left"/></fire>
    <repeat><times>$rank * 6.01 - $rank * 6.01 % 1 + 6</times><action>
      <repeat><times>$rank * 10.01 - $rank * 10.01 % 1 + 6</times><action>
        <fire><direction type="sequence">150 / ($rank * 6.01 - $rank * 6.01 % 1 + 6) / ($rank * 10.01 - $rank * 10.01 % 1 + 6)</direction><speed type="sequence">-3.6 / ($rank * 10.01 - $rank * 10.01 % 1 + 6)</speed><bulletRef label="left"/></fire>
      </action></repeat>
      <fire><direction type="sequence">-510 / ($rank * 6.01 - $rank * 6.01 % 1 + 6)</direction><speed>8.4</speed><bulletRef label="left"/></fire>
    </action></repeat>
  </action>
  <bullet label="right"><action>
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>40</wait>
    <changeDirection><direction type="relative">160</direction><term>14</term></changeDirection>
    <wait>18</wait>
    <changeSpeed><speed>1.9 + $rank * 1.2</speed><term>30</term></changeSpeed>
  </action></bullet>
  <bullet label="left"><action>
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>40</wait>
    <changeDirection><direction type="relative">-160</direction><term>14</term></changeDirection>
    <wait>18</wait>
    <changeSpeed><speed>1.9 + $rank * 1.2</speed><term>30</term></changeSpeed>
  </action></bullet>
</bulletml>

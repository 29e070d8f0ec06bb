<?xml version="1.0" encoding="UTF-8"?>
<!-- The body of each of the dahlia's petals. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <actionRef label="whorl"><param>0.5</param></actionRef>
      <actionRef label="whorl"><param>0</param></actionRef>
    </action></repeat>
  </action>
  <!-- One whorl of petals, row by row from the tip, turned by $1 of a petal. -->
  <action label="whorl">
    <wait>7</wait>
    <actionRef label="row"><param>0.34</param><param>$1</param><param>$rank * $rank * 16 - $rank * $rank * 16 % 1 + 1</param></actionRef>
    <wait>7</wait>
    <actionRef label="row"><param>0.55</param><param>$1</param><param>$rank * $rank * 16 - $rank * $rank * 16 % 1 + 1</param></actionRef>
    <wait>7</wait>
    <actionRef label="row"><param>0.73</param><param>$1</param><param>$rank * $rank * 16 - $rank * $rank * 16 % 1 + 1</param></actionRef>
    <wait>7</wait>
    <actionRef label="row"><param>0.87</param><param>$1</param><param>$rank * $rank * 22 - $rank * $rank * 22 % 1 + 1</param></actionRef>
    <wait>7</wait>
    <actionRef label="row"><param>0.96</param><param>$1</param><param>$rank * $rank * 22 - $rank * $rank * 22 % 1 + 1</param></actionRef>
    <wait>7</wait>
    <actionRef label="row"><param>1</param><param>$1</param><param>$rank * $rank * 22 - $rank * $rank * 22 % 1 + 1</param></actionRef>
    <wait>7</wait>
    <actionRef label="row"><param>0.98</param><param>$1</param><param>$rank * $rank * 22 - $rank * $rank * 22 % 1 + 1</param></actionRef>
    <wait>7</wait>
    <actionRef label="row"><param>0.9</param><param>$1</param><param>$rank * $rank * 22 - $rank * $rank * 22 % 1 + 1</param></actionRef>
    <wait>7</wait>
    <actionRef label="row"><param>0.76</param><param>$1</param><param>$rank * $rank * 16 - $rank * $rank * 16 % 1 + 1</param></actionRef>
    <wait>7</wait>
    <actionRef label="row"><param>0.56</param><param>$1</param><param>$rank * $rank * 16 - $rank * $rank * 16 % 1 + 1</param></actionRef>
    <wait>7</wait>
    <wait>7</wait>
    <wait>56 - $rank * 20</wait>
  </action>
  <!-- $3 + 1 bullets across each petal. -->
  <action label="row">
    <fire><direction type="absolute">180 + ($2 + $1 * 0.2) * 360 / ($rank * 7.01 - $rank * 7.01 % 1 + 8)</direction><speed>25.35 + $rank * 0.1</speed><bulletRef label="leaping"/></fire>
    <repeat><times>$rank * 7.01 - $rank * 7.01 % 1 + 8</times><action>
      <fire><direction type="sequence">(1 - $1 * 0.4) * 360 / ($rank * 7.01 - $rank * 7.01 % 1 + 8)</direction><speed type="sequence">0</speed><bulletRef label="leaping"/></fire>
      <repeat><times>$3</times><action>
        <fire><direction type="sequence">$1 * 0.4 / $3 * 360 / ($rank * 7.01 - $rank * 7.01 % 1 + 8)</direction><speed type="sequence">0</speed><bulletRef label="leaping"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
  <bullet label="leaping"><action>
    <changeSpeed><speed type="relative">-24</speed><term>11</term></changeSpeed>
  </action></bullet>
</bulletml>

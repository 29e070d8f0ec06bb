<?xml version="1.0" encoding="UTF-8"?>
<!-- Stars thrown from side to side, which sink in garlands between the beams, and aimed needles. -->
<bulletml type="vertical">
  <action label="top-garlands">
    <wait>4</wait>
    <repeat><times>1 + $rank * 2.7</times><action>
      <actionRef label="garland"><param>118</param><param>1</param></actionRef>
      <!-- At the lowest ranks the gun is stopped before this wait is over. -->
      <wait>300 - $rank * 1500</wait>
      <actionRef label="garland"><param>242</param><param>-1</param></actionRef>
    </action></repeat>
  </action>
  <action label="top-aimed">
    <repeat><times>1 + $rank * 3</times><action>
      <wait>45</wait>
      <actionRef label="line"><param>1 + $rank * 3</param><param>2 + $rank * 3</param></actionRef>
    </action></repeat>
  </action>
  <!-- From direction $1, clockwise if $2 is 1. -->
  <action label="garland">
    <fire><direction type="absolute">$1 + $rand * 16 - 8</direction><speed>7</speed><bulletRef label="sinking"/></fire>
    <repeat><times>4 + $rank * 11</times><action>
      <wait>5 - $rank * 3</wait>
      <fire><direction type="sequence">$2 * 124 / (4 + $rank * 11)</direction><speed type="sequence">0</speed><bulletRef label="sinking"/></fire>
    </action></repeat>
    <wait>14 - $rank * 6</wait>
  </action>
  <!-- An aimed line of 1 + $1 needles at speed $2. -->
  <action label="line">
    <fire><direction type="aim">0</direction><speed>$2</speed><bullet label="needle"/></fire>
    <repeat><times>$1</times><action>
      <wait>3</wait>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet label="needle"/></fire>
    </action></repeat>
  </action>
  <bullet label="sinking"><action>
    <changeSpeed><speed>1.4 + $rank * 0.8</speed><term>36</term></changeSpeed>
    <wait>16</wait>
    <changeDirection><direction type="absolute">180</direction><term>50</term></changeDirection>
  </action></bullet>
</bulletml>

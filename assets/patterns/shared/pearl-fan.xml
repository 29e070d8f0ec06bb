<?xml version="1.0" encoding="UTF-8"?>
<!-- Two fans of pearls, the second in the gaps of the first, and aimed darts. It is over within the 30 ticks of a rattle. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="fan"><param>2 + 2 * ($rank * 5.4 - $rank * 5.4 % 1)</param><param>1.7 + $rank</param><param>36 - $rank * 26</param></actionRef>
    <wait>12</wait>
    <actionRef label="fan"><param>1 + 2 * ($rank * 6.6 - $rank * 6.6 % 1)</param><param>1.6 + $rank</param><param>36 - $rank * 26</param></actionRef>
    <wait>6</wait>
    <repeat><times>1 + $rank * 2.6</times><action>
      <fire><direction type="aim">0</direction><speed>2 + $rank * 3.6</speed><bullet/></fire>
      <wait>3</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred straight down. -->
  <action label="fan">
    <fire><direction type="absolute">180 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet label="pearl"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet label="pearl"/></fire>
    </action></repeat>
  </action>
</bulletml>

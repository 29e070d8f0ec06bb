<?xml version="1.0" encoding="UTF-8"?>
<!-- Chevrons of quills, with a pause that leaves the lane below the core clear for its window. -->
<bulletml type="vertical">
  <action label="top">
    <wait>6</wait>
    <actionRef label="chevron"/>
    <wait>100</wait>
    <repeat><times>3</times><action>
      <actionRef label="chevron"/>
      <wait>50 - $rank * 40</wait>
    </action></repeat>
  </action>
  <action label="chevron">
    <fire><direction type="aim">0</direction><speed>2.6 + $rank * $rank * 2.9</speed><bullet/></fire>
    <actionRef label="pair"><param>1</param></actionRef>
    <actionRef label="pair"><param>2</param></actionRef>
    <actionRef label="pair"><param>3 + $rank</param></actionRef>
  </action>
  <action label="pair">
    <fire><direction type="aim">$1 * (9 - $rank * 3)</direction><speed>2.6 + $rank * $rank * 2.9 - $1 * 0.2</speed><bullet/></fire>
    <fire><direction type="aim">-$1 * (9 - $rank * 3)</direction><speed>2.6 + $rank * $rank * 2.9 - $1 * 0.2</speed><bullet/></fire>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Chevrons of quills from the beak. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>6</times><action>
      <wait>64 - $rank * 46</wait>
      <fire><direction type="aim">0</direction><speed>2.6 + $rank * $rank * 2.9</speed><bullet/></fire>
      <actionRef label="pair"><param>1</param></actionRef>
      <actionRef label="pair"><param>2</param></actionRef>
      <actionRef label="pair"><param>3 + $rank</param></actionRef>
    </action></repeat>
  </action>
  <action label="pair">
    <fire><direction type="aim">$1 * (9 - $rank * 3)</direction><speed>2.6 + $rank * $rank * 2.9 - $1 * 0.2</speed><bullet/></fire>
    <fire><direction type="aim">-$1 * (9 - $rank * 3)</direction><speed>2.6 + $rank * $rank * 2.9 - $1 * 0.2</speed><bullet/></fire>
  </action>
</bulletml>

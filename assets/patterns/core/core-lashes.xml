<?xml version="1.0" encoding="UTF-8"?>
<!-- Lashes that curl away from an eye, on both sides of its beam. -->
<bulletml type="vertical">
  <action label="top">
    <wait>20</wait>
    <repeat><times>1 + $rank * 5</times><action>
      <actionRef label="side"><param>1</param></actionRef>
      <actionRef label="side"><param>-1</param></actionRef>
      <wait>14</wait>
    </action></repeat>
  </action>
  <action label="side">
    <fire><direction type="absolute">180 + 13 * $1</direction><speed>1.8 + $rank * 1.2</speed><bullet/></fire>
    <repeat><times>2 + $rank * 5</times><action>
      <fire><direction type="sequence">(20 - $rank * 10) * $1</direction><speed type="sequence">-0.08</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

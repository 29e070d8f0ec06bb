<?xml version="1.0" encoding="UTF-8"?>
<!-- Aimed arrowheads. -->
<bulletml type="vertical">
  <action label="top">
    <wait>8</wait>
    <repeat><times>$rank * 2.01 - $rank * 2.01 % 1 + 1</times><action>
      <actionRef label="head"><param>2.8 + $rank * 2.6</param></actionRef>
      <wait>30</wait>
    </action></repeat>
  </action>
  <action label="head">
    <fire><direction type="aim">0</direction><speed>$1</speed><bullet/></fire>
    <fire><direction type="aim">1.6</direction><speed>$1 - 0.07</speed><bullet/></fire>
    <repeat><times>$rank * 4.01 - $rank * 4.01 % 1 + 2</times><action>
      <fire><direction type="sequence">1.6</direction><speed type="sequence">-0.07</speed><bullet/></fire>
    </action></repeat>
    <fire><direction type="aim">-1.6</direction><speed>$1 - 0.07</speed><bullet/></fire>
    <repeat><times>$rank * 4.01 - $rank * 4.01 % 1 + 2</times><action>
      <fire><direction type="sequence">-1.6</direction><speed type="sequence">-0.07</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

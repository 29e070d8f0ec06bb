<?xml version="1.0" encoding="UTF-8"?>
<!-- Tablets of the law: blocks of shots, aimed at the ship and to either side. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>20</times><action>
      <actionRef label="tablet"><param>0</param></actionRef>
      <wait>34 - $rank * 18</wait>
      <actionRef label="tablet"><param>-34</param></actionRef>
      <actionRef label="tablet"><param>34</param></actionRef>
      <wait>40 - $rank * 18</wait>
      <actionRef label="tablet"><param>-66</param></actionRef>
      <actionRef label="tablet"><param>66</param></actionRef>
    </action></repeat>
  </action>
  <action label="tablet">
    <actionRef label="line"><param>$1</param><param>1.7 + $rank * 1</param></actionRef>
    <repeat><times>1</times><action>
      <actionRef label="line"><param>$1</param><param>1.85 + $rank * 1</param></actionRef>
      <actionRef label="line"><param>$1</param><param>2 + $rank * 1</param></actionRef>
      <actionRef label="line"><param>$1</param><param>2.15 + $rank * 1</param></actionRef>
    </action></repeat>
  </action>
  <action label="line">
    <fire><direction type="aim">$1 - 3.6 * (2 + $rank * 4 - $rank * 4 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>2 + $rank * 4 - $rank * 4 % 1 - 1</times><action>
      <fire><direction type="sequence">3.6</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

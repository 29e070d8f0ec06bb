<?xml version="1.0" encoding="UTF-8"?>
<!-- Every link sheds a feather, so the ring is echoed outward, gaps and all. -->
<bulletml type="vertical">
  <action label="top">
    <wait>10</wait>
    <repeat><times>99</times><action>
      <actionRef label="feather"><param>42</param></actionRef>
      <actionRef label="feather"><param>66</param></actionRef>
      <actionRef label="feather"><param>90</param></actionRef>
      <actionRef label="feather"><param>114</param></actionRef>
      <actionRef label="feather"><param>138</param></actionRef>
      <actionRef label="feather"><param>-42</param></actionRef>
      <actionRef label="feather"><param>-66</param></actionRef>
      <actionRef label="feather"><param>-90</param></actionRef>
      <actionRef label="feather"><param>-114</param></actionRef>
      <actionRef label="feather"><param>-138</param></actionRef>
      <wait>64 - $rank * 48</wait>
    </action></repeat>
  </action>
  <action label="feather">
    <fire><direction type="relative">$1</direction><speed>24</speed><bulletRef label="leaping"><param>0</param></bulletRef></fire>
    <actionRef label="vane"><param>$1</param><param>1</param></actionRef>
    <actionRef label="vane"><param>$1</param><param>-1</param></actionRef>
  </action>
  <action label="vane">
    <fire><direction type="relative">$1 + $2 * 1.6</direction><speed>23.4</speed><bulletRef label="leaping"><param>0.03</param></bulletRef></fire>
    <fire><direction type="relative">$1 + $2 * 3.2</direction><speed>22.8</speed><bulletRef label="leaping"><param>0.06</param></bulletRef></fire>
    <fire><direction type="relative">$1 + $2 * 4.8</direction><speed>22.2</speed><bulletRef label="leaping"><param>0.09</param></bulletRef></fire>
  </action>
  <bullet label="leaping"><action>
    <changeSpeed><speed>1.7 + $rank * 1.4 - $1</speed><term>11</term></changeSpeed>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Every link sheds a feather, so the ring is echoed outward, gaps and all. -->
<bulletml type="vertical">
  <action label="top">
    <wait>20</wait>
    <repeat><times>99</times><action>
      <actionRef label="feather"><param>1.5 + $rank * 0.9</param></actionRef>
      <wait>120 - $rank * 70</wait>
    </action></repeat>
  </action>
  <action label="feather">
    <fire><direction type="relative">0</direction><speed>$1</speed><bullet/></fire>
    <fire><direction type="relative">1.1</direction><speed>$1 - 0.04</speed><bullet/></fire>
    <repeat><times>$rank * 3.01 - $rank * 3.01 % 1 + 1</times><action>
      <fire><direction type="sequence">1.1</direction><speed type="sequence">-0.045</speed><bullet/></fire>
    </action></repeat>
    <fire><direction type="relative">-1.1</direction><speed>$1 - 0.04</speed><bullet/></fire>
    <repeat><times>$rank * 3.01 - $rank * 3.01 % 1 + 1</times><action>
      <fire><direction type="sequence">-1.1</direction><speed type="sequence">-0.045</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Three short files of needles: one at the ship, and one to each side. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <wait>36 - $rank * 20</wait>
      <actionRef label="file"><param>0</param></actionRef>
      <actionRef label="file"><param>-26 + $rank * 16</param></actionRef>
      <actionRef label="file"><param>26 - $rank * 16</param></actionRef>
      <wait>60 - $rank * 40</wait>
    </action></repeat>
  </action>
  <action label="file">
    <fire><direction type="aim">$1</direction><speed>2.2 + $rank * 2.6</speed><bullet/></fire>
    <repeat><times>1 + $rank * 2</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.3</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

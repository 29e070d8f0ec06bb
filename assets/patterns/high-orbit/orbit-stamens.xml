<?xml version="1.0" encoding="UTF-8"?>
<!-- Three aimed threads. -->
<bulletml type="vertical">
  <action label="top">
    <wait>4</wait>
    <fire><direction type="aim">-16</direction><speed>2.8 + $rank * 2.8</speed><bullet/></fire>
    <repeat><times>$rank * 4.01 - $rank * 4.01 % 1 + 2</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet/></fire>
    </action></repeat>
    <fire><direction type="aim">0</direction><speed>2.8 + $rank * 2.8</speed><bullet/></fire>
    <repeat><times>$rank * 4.01 - $rank * 4.01 % 1 + 2</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet/></fire>
    </action></repeat>
    <fire><direction type="aim">16</direction><speed>2.8 + $rank * 2.8</speed><bullet/></fire>
    <repeat><times>$rank * 4.01 - $rank * 4.01 % 1 + 2</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

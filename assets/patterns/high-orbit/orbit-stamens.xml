<?xml version="1.0" encoding="UTF-8"?>
<!-- Three aimed threads. -->
<bulletml type="vertical">
  <action label="top">
    <wait>30</wait>
    <fire><direction type="aim">-24</direction><speed>2.2 + $rank * 0.7</speed><bullet/></fire>
    <repeat><times>$rank * 4.01 - $rank * 4.01 % 1 + 2</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.09</speed><bullet/></fire>
    </action></repeat>
    <fire><direction type="aim">0</direction><speed>2.2 + $rank * 0.7</speed><bullet/></fire>
    <repeat><times>$rank * 4.01 - $rank * 4.01 % 1 + 2</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.09</speed><bullet/></fire>
    </action></repeat>
    <fire><direction type="aim">24</direction><speed>2.2 + $rank * 0.7</speed><bullet/></fire>
    <repeat><times>$rank * 4.01 - $rank * 4.01 % 1 + 2</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.09</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

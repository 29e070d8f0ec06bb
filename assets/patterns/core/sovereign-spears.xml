<?xml version="1.0" encoding="UTF-8"?>
<!-- The wheel of spears: spokes that turn as they leave. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">0</direction><speed>1.7 + $rank * 1</speed><bullet/></fire>
    <repeat><times>40</times><action>
      <repeat><times>9 + $rank * 10 - $rank * 10 % 1</times><action>
        <fire><direction type="sequence">360 / (9 + $rank * 10 - $rank * 10 % 1)</direction><speed>1.7 + $rank * 1</speed><bullet/></fire>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet/></fire>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet/></fire>
      </action></repeat>
      <fire><direction type="sequence">11</direction><speed type="sequence">0</speed><bullet/></fire>
      <wait>52 - $rank * 22</wait>
    </action></repeat>
  </action>
</bulletml>

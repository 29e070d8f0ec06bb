<?xml version="1.0" encoding="UTF-8"?>
<!-- Three balls at once. -->
<bulletml type="vertical">
  <action label="top">
    <wait>2</wait>
    <fire><direction type="aim">-24</direction><speed>2.2 + $rank * 0.8</speed><bullet/></fire>
    <repeat><times>2</times><action>
      <fire><direction type="sequence">24</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A string of slugs along one line, each faster than the last. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>2.2 + $rank * 1.2</speed><bullet/></fire>
    <repeat><times>2 + $rank * 4</times><action>
      <wait>4</wait>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.22</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A string of slugs along one line, each faster than the last. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.8 + $rank * 0.7</speed><bullet/></fire>
    <repeat><times>1 + $rank * 4</times><action>
      <wait>4</wait>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.25</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

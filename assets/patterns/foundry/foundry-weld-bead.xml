<?xml version="1.0" encoding="UTF-8"?>
<!-- A bead of sparks down and to the right, which banks off the walls. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>2 + $rank * 2</times><action>
      <fire><direction type="absolute">122 + $rand * 14</direction><speed>2.1 + $rank * 1.8</speed><bullet/></fire>
      <repeat><times>2 + $rank * 2</times><action>
        <wait>5</wait>
        <fire><direction type="sequence">1.5</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>36 - $rank * 22</wait>
    </action></repeat>
  </action>
</bulletml>

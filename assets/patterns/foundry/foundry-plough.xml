<?xml version="1.0" encoding="UTF-8"?>
<!-- An arrowhead of darts, aimed at the ship. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>1 + $rank * 2.9</times><action>
      <fire><direction type="aim">0</direction><speed>2.4 + $rank * 2.7</speed><bullet/></fire>
      <wait>4</wait>
      <fire><direction type="aim">-4</direction><speed>2.4 + $rank * 2.7</speed><bullet/></fire>
      <fire><direction type="aim">4</direction><speed>2.4 + $rank * 2.7</speed><bullet/></fire>
      <wait>4</wait>
      <fire><direction type="aim">-8</direction><speed>2.4 + $rank * 2.7</speed><bullet/></fire>
      <fire><direction type="aim">8</direction><speed>2.4 + $rank * 2.7</speed><bullet/></fire>
      <wait>40 - $rank * 16</wait>
    </action></repeat>
  </action>
</bulletml>

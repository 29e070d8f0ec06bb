<?xml version="1.0" encoding="UTF-8"?>
<!-- Slag shot from a plunger in widening strings, which bank off the side. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">104</direction><speed>2.2 + $rank * 1.6</speed><bullet/></fire>
    <repeat><times>4 + $rank * 4</times><action>
      <repeat><times>2 + $rank * 3</times><action>
        <wait>5</wait>
        <fire><direction type="sequence">0</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>17 - $rank * 16</wait>
      <fire><direction type="sequence">16 - $rank * 8</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

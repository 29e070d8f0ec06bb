<?xml version="1.0" encoding="UTF-8"?>
<!-- Beads of sparks down and to the right, which bank off the walls. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>1 + $rank * 3.7</times><action>
      <fire><direction type="absolute">128 + $rand * 26</direction><speed>2 + $rank * 2.1</speed><bullet/></fire>
      <repeat><times>2</times><action>
        <wait>5</wait>
        <fire><direction type="sequence">1.5</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>16 - $rank * 10</wait>
    </action></repeat>
  </action>
</bulletml>

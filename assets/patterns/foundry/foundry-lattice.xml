<?xml version="1.0" encoding="UTF-8"?>
<!-- Strings of sparks that bank off the side and cross in diamonds. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <fire><direction type="absolute">124 + $rand * 26</direction><speed>1.9 + $rank * 2</speed><bullet/></fire>
      <repeat><times>3 + $rank * 4</times><action>
        <wait>5</wait>
        <fire><direction type="sequence">0</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>70 - $rank * 42</wait>
    </action></repeat>
  </action>
</bulletml>

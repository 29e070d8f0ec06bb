<?xml version="1.0" encoding="UTF-8"?>
<!-- Stars in a five-pointed wheel that turns slowly. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">0</direction><speed>1.4 + $rank * 1.4</speed><bullet/></fire>
    <repeat><times>999</times><action>
      <repeat><times>5</times><action>
        <fire><direction type="sequence">72</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>44 - $rank * 24</wait>
      <fire><direction type="sequence">13</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

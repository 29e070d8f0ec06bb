<?xml version="1.0" encoding="UTF-8"?>
<!-- Slag shot from a plunger in strings that fan inward, and bank off the side. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <fire><direction type="absolute">112 + $rand * 8</direction><speed>2.2 + $rank * 1.8</speed><bullet/></fire>
      <repeat><times>4</times><action>
        <repeat><times>2 + $rank * 3</times><action>
          <wait>5</wait>
          <fire><direction type="sequence">0</direction><speed type="sequence">0</speed><bullet/></fire>
        </action></repeat>
        <wait>26 - $rank * 16</wait>
        <fire><direction type="sequence">17</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>60 - $rank * 30</wait>
    </action></repeat>
  </action>
</bulletml>

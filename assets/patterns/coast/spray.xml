<?xml version="1.0" encoding="UTF-8"?>
<!-- A loose spray of bubbles, laid over an attack on Hard and Insane. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>$rank * $rank * 56</times><action>
      <fire><direction type="absolute">140 + $rand * 80</direction><speed>2 + $rank * 1.2 + $rand * 0.8</speed><bullet/></fire>
      <wait>6 - $rank * 4</wait>
    </action></repeat>
  </action>
</bulletml>

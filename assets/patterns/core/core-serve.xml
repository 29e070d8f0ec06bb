<?xml version="1.0" encoding="UTF-8"?>
<!-- Maces that are served at the side walls by turns. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <fire><direction type="absolute">128 + $rand * 28</direction><speed>2.2 + $rank</speed><bullet/></fire>
      <wait>56 - $rank * 30</wait>
      <fire><direction type="absolute">232 - $rand * 28</direction><speed>2.2 + $rank</speed><bullet/></fire>
      <wait>56 - $rank * 30</wait>
    </action></repeat>
  </action>
</bulletml>

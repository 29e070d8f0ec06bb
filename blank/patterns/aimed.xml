<?xml version="1.0" encoding="UTF-8"?>
<!-- Shots at the ship. $rand is a random number from 0 to 1, and $rank rises from 0 to 1 with the difficulty. -->
<bulletml type="vertical">
  <action label="top">
    <wait>30 + $rand * 50</wait>
    <repeat><times>1 + $rank * 2</times><action>
      <fire><direction type="aim">0</direction><speed>2.2 + $rank * 2</speed><bullet/></fire>
      <wait>12</wait>
    </action></repeat>
  </action>
</bulletml>

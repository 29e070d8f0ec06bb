<?xml version="1.0" encoding="UTF-8"?>
<!-- A fast spray around the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>18</wait>
    <repeat><times>$rank * 12</times><action>
      <fire><direction type="aim">$rand * 44 - 22</direction><speed>2.7 + $rank * 0.8 + $rand * 1.6</speed><bullet/></fire>
      <wait>2</wait>
    </action></repeat>
  </action>
</bulletml>

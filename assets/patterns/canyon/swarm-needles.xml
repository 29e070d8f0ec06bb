<?xml version="1.0" encoding="UTF-8"?>
<!-- A fast spray around the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>30</wait>
    <repeat><times>$rank * $rank * 10.5</times><action>
      <fire><direction type="aim">$rand * 44 - 22</direction><speed>2.6 + $rand * 1.6</speed><bullet/></fire>
      <wait>2</wait>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Aimed shots, so late on Easy and Normal that the fighter has mostly left by then. -->
<bulletml type="vertical">
  <action label="top">
    <wait>25 + $rand * 50 + (1 - $rank) * (1 - $rank) * (1 - $rank) * 1100</wait>
    <repeat><times>$rank * 3.6</times><action>
      <fire><direction type="aim">$rand * 10 - 5</direction><speed>2.2 + $rank * 2.8</speed><bullet/></fire>
      <wait>18</wait>
    </action></repeat>
  </action>
</bulletml>

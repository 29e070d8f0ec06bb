<?xml version="1.0" encoding="UTF-8"?>
<!-- An aimed shot so late on Easy and Normal that the fighter has mostly left by then. -->
<bulletml type="vertical">
  <action label="top">
    <wait>25 + $rand * 50 + (1 - $rank) * (1 - $rank) * (1 - $rank) * 900</wait>
    <fire><direction type="aim">0</direction><speed>2.2 + $rank * 2.6</speed><bullet/></fire>
  </action>
</bulletml>

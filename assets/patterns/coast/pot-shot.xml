<?xml version="1.0" encoding="UTF-8"?>
<!-- An aimed shot. Easy often holds it; Hard and Insane follow it up. -->
<bulletml type="vertical">
  <action label="top">
    <wait>22 + $rand * (30 + (1 - $rank) * (1 - $rank) * 110)</wait>
    <repeat><times>1 + $rank * 2.5</times><action>
      <fire><direction type="aim">$rand * 6 - 3</direction><speed>2.6 + $rank * 1.7</speed><bullet/></fire>
      <wait>70 - $rank * 40</wait>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Beads that peel off a wing tip and swing in behind the bird. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>1 + $rank * 7</times><action>
      <fire><direction type="absolute">150 + $rand * 40</direction><speed>1.9 + $rand * 1.2</speed><bulletRef label="curl"/></fire>
      <wait>12 - $rank * 9</wait>
    </action></repeat>
  </action>
  <bullet label="curl"><action>
    <changeDirection><direction type="sequence">0.1 + $rank * 0.25</direction><term>200</term></changeDirection>
  </action></bullet>
</bulletml>

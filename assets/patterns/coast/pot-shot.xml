<?xml version="1.0" encoding="UTF-8"?>
<!-- An aimed shot. Easy often holds it; Hard and Insane follow it up. -->
<bulletml type="vertical">
  <action label="top">
    <wait>22 + $rand * (30 + (1 - $rank) * (1 - $rank) * 150)</wait>
    <repeat><times>1 + $rank * 3.6</times><action>
      <fire><direction type="aim">$rand * 6 - 3</direction><speed>2 + $rank * 3.6</speed><bullet/></fire>
      <wait>60 - $rank * 46</wait>
    </action></repeat>
  </action>
</bulletml>

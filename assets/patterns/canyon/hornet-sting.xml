<?xml version="1.0" encoding="UTF-8"?>
<!-- Aimed stings, one behind another. Easy often holds them. -->
<bulletml type="vertical">
  <action label="top">
    <wait>24 + $rand * (30 + (1 - $rank) * (1 - $rank) * 110)</wait>
    <fire><direction type="aim">$rand * 6 - 3</direction><speed>2.2 + $rank * 1.4</speed><bullet/></fire>
    <wait>60 - $rank * 54</wait>
    <repeat><times>1 + $rank</times><action>
      <wait>(1 - $rank) * (1 - $rank) * 200 + 4</wait>
      <fire><direction type="aim">0</direction><speed>2.2 + $rank * 1.4</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

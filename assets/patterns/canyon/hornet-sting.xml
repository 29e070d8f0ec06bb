<?xml version="1.0" encoding="UTF-8"?>
<!-- Aimed stings, one behind another. Easy often holds them. -->
<bulletml type="vertical">
  <action label="top">
    <wait>14 + $rand * (16 + (1 - $rank) * (1 - $rank) * 110)</wait>
    <repeat><times>1 + $rank * 4.3</times><action>
      <fire><direction type="aim">$rand * 8 - 4</direction><speed>2.3 + $rank * 2</speed><bullet/></fire>
      <wait>(1 - $rank) * (1 - $rank) * 130 + 10</wait>
    </action></repeat>
  </action>
</bulletml>

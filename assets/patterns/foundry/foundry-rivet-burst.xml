<?xml version="1.0" encoding="UTF-8"?>
<!-- Aimed rivets. Rank adds more of them, and more bursts. -->
<bulletml type="vertical">
  <action label="top">
    <wait>16 + $rand * 30</wait>
    <repeat><times>1 + $rank * 2.5</times><action>
      <fire><direction type="aim">0</direction><speed>2.3 + $rank * 2.5</speed><bullet/></fire>
      <repeat><times>$rank * 3.7</times><action>
        <wait>5</wait>
        <fire><direction type="aim">$rand * 24 * $rank - 12 * $rank</direction><speed>2.3 + $rank * 2.5</speed><bullet/></fire>
      </action></repeat>
      <wait>26</wait>
    </action></repeat>
  </action>
</bulletml>

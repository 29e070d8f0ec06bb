<?xml version="1.0" encoding="UTF-8"?>
<!-- A spray of fast, uneven swarf about the ship. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <wait>70 - $rank * 30</wait>
      <repeat><times>$rank * 14</times><action>
        <fire><direction type="aim">$rand * 50 - 25</direction><speed>2.4 + $rand * 2.2</speed><bullet/></fire>
        <wait>1</wait>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>

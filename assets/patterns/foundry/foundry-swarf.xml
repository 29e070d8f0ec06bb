<?xml version="1.0" encoding="UTF-8"?>
<!-- A spray of fast, uneven swarf about the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>24</wait>
    <repeat><times>999</times><action>
      <repeat><times>$rank * $rank * 20</times><action>
        <fire><direction type="aim">$rand * 50 - 25</direction><speed>2.4 + $rand * (1.2 + $rank * 1.6)</speed><bullet/></fire>
        <wait>2</wait>
      </action></repeat>
      <wait>100 - $rank * 60</wait>
    </action></repeat>
  </action>
</bulletml>

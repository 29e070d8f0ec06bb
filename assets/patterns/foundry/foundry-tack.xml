<?xml version="1.0" encoding="UTF-8"?>
<!-- A few tacks about the ship, as the machine comes in. -->
<bulletml type="vertical">
  <action label="top">
    <wait>22</wait>
    <repeat><times>$rank * 6</times><action>
      <fire><direction type="aim">$rand * 22 - 11</direction><speed>2.4 + $rank * 2.2</speed><bullet/></fire>
      <wait>4</wait>
    </action></repeat>
  </action>
</bulletml>

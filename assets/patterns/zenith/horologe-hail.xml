<?xml version="1.0" encoding="UTF-8"?>
<!-- Darts scattered round the ship, at uneven speeds.
     Each bullet first leaps clear of the dial, so that it hides no tell. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <wait>30 - $rank * 21</wait>
      <fire><direction type="aim">$rand * 60 - 30</direction><bulletRef label="dart"/></fire>
    </action></repeat>
  </action>
  <bullet label="dart">
    <speed>18</speed>
    <action>
      <changeSpeed><speed>2.6 + $rank + $rand * 1.2</speed><term>11</term></changeSpeed>
      <wait>11</wait>
    </action>
  </bullet>
</bulletml>

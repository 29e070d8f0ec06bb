<?xml version="1.0" encoding="UTF-8"?>
<!-- A shower of quick needles about the ship, and then a rest. -->
<bulletml type="vertical">
  <action label="top">
    <wait>30</wait>
    <repeat><times>99</times><action>
      <repeat><times>$rank * 10.01 - $rank * 10.01 % 1 + 2</times><action>
        <fire><direction type="aim">$rand * 36 - 18</direction><speed>2.8 + $rank * 3 + $rand * 0.6</speed><bullet/></fire>
        <wait>4</wait>
      </action></repeat>
      <wait>130 - $rank * 80</wait>
    </action></repeat>
  </action>
</bulletml>

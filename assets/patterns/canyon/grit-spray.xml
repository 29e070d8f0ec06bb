<?xml version="1.0" encoding="UTF-8"?>
<!-- A quick spray of grit around the ship. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>$rank * 11</times><action>
      <fire><direction type="aim">$rand * 50 - 25</direction><speed>2.8 + $rank + $rand * 1.6</speed><bullet/></fire>
      <wait>2</wait>
    </action></repeat>
  </action>
</bulletml>

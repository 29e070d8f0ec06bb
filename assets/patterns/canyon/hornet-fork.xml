<?xml version="1.0" encoding="UTF-8"?>
<!-- Two stings that pass on either side of the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>50 + $rand * 30</wait>
    <fire><direction type="aim">-14</direction><speed>1.8 + $rank</speed><bullet/></fire>
    <fire><direction type="aim">14</direction><speed>1.8 + $rank</speed><bullet/></fire>
  </action>
</bulletml>

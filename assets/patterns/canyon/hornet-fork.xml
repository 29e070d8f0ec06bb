<?xml version="1.0" encoding="UTF-8"?>
<!-- Two stings that pass on either side of the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>30 + $rand * 30</wait>
    <fire><direction type="aim">-13</direction><speed>2.2 + $rank * 1.3</speed><bullet/></fire>
    <fire><direction type="aim">13</direction><speed>2.2 + $rank * 1.3</speed><bullet/></fire>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- One aimed dart, some way into the flight. -->
<bulletml type="vertical">
  <action label="top">
    <wait>30 + $rand * 110</wait>
    <fire><direction type="aim">0</direction><speed>2.2 + $rank * 1.2</speed><bullet/></fire>
  </action>
</bulletml>

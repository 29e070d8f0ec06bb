<?xml version="1.0" encoding="UTF-8"?>
<!-- One aimed dart, some way into the flight. -->
<bulletml type="vertical">
  <action label="top">
    <wait>24 + $rand * 70</wait>
    <fire><direction type="aim">0</direction><speed>2.8 + $rank * 3</speed><bullet/></fire>
  </action>
</bulletml>

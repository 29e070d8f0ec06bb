<?xml version="1.0" encoding="UTF-8"?>
<!-- One ball, to be batted back. -->
<bulletml type="vertical">
  <action label="top">
    <wait>2</wait>
    <fire><direction type="aim">0</direction><speed>2.3 + $rank * 0.8</speed><bullet/></fire>
  </action>
</bulletml>

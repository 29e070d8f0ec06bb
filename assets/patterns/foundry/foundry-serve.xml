<?xml version="1.0" encoding="UTF-8"?>
<!-- One slow ball, to be batted back. -->
<bulletml type="vertical">
  <action label="top">
    <wait>6</wait>
    <fire><direction type="aim">0</direction><speed>1.7 + $rank * 1.0</speed><bullet/></fire>
  </action>
</bulletml>

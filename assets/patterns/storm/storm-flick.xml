<?xml version="1.0" encoding="UTF-8"?>
<!-- An aimed quill, with another on its tail at the higher ranks. -->
<bulletml type="vertical">
  <action label="top">
    <wait>24 + $rand * 30</wait>
    <fire><direction type="aim">0</direction><speed>2.3 + $rank * $rank * 4.2</speed><bullet/></fire>
    <wait>150 - $rank * 120</wait>
    <fire><direction type="aim">0</direction><speed>2.3 + $rank * $rank * 4.2</speed><bullet/></fire>
  </action>
</bulletml>

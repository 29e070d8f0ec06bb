<?xml version="1.0" encoding="UTF-8"?>
<!-- One aimed shot, a little later. -->
<bulletml type="vertical">
  <action label="top">
    <wait>20 + $rand * 36</wait>
    <fire><direction type="aim">0</direction><speed>2.4 + $rank * 2.6</speed><bullet/></fire>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- One aimed shot, a little later. -->
<bulletml type="vertical">
  <action label="top">
    <wait>40 + $rand * 40</wait>
    <fire><direction type="aim">0</direction><speed>2.2 + $rank * 1.8</speed><bullet/></fire>
  </action>
</bulletml>

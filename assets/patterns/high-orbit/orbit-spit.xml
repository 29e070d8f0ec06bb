<?xml version="1.0" encoding="UTF-8"?>
<!-- One aimed dart. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>2.8 + $rank * 3.4</speed><bullet/></fire>
  </action>
</bulletml>

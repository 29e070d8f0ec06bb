<?xml version="1.0" encoding="UTF-8"?>
<!-- Nuts on either side of the aimed line. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">-(44) * (2 - 1) / 2</direction><speed>1.6 + $rank * 1.6</speed><bullet/></fire>
    <repeat><times>2 - 1</times><action>
      <fire><direction type="sequence">44</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
    <wait>8</wait>
    <fire><direction type="aim">-(30) * (2 - 1) / 2</direction><speed>1.6 + $rank * 1.6</speed><bullet/></fire>
    <repeat><times>2 - 1</times><action>
      <fire><direction type="sequence">30</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

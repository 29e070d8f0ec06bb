<?xml version="1.0" encoding="UTF-8"?>
<!-- Two quills that pass either side of the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>44</wait>
    <fire><direction type="aim">-14</direction><speed>2 + $rank * $rank * 2.9</speed><bullet/></fire>
    <fire><direction type="sequence">28</direction><speed type="sequence">0</speed><bullet/></fire>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A stream that sweeps inward from one wing. -->
<bulletml type="vertical">
  <action label="top">
    <wait>12</wait>
    <repeat><times>2</times><action>
      <fire><direction type="absolute">228</direction><speed>2.2 + $rank * 1.2</speed><bullet/></fire>
      <repeat><times>6 + $rank * 8</times><action>
        <wait>7 - $rank * 3</wait>
        <fire><direction type="sequence">-75 / (6 + $rank * 8)</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>26</wait>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A stream that sweeps inward from one wing. -->
<bulletml type="vertical">
  <action label="top">
    <wait>4</wait>
    <repeat><times>2</times><action>
      <fire><direction type="absolute">232</direction><speed>2 + $rank * 1.2</speed><bullet/></fire>
      <repeat><times>5 + $rank * 9</times><action>
        <wait>8 - $rank * 4.5</wait>
        <fire><direction type="sequence">-80 / (5 + $rank * 9)</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>16</wait>
    </action></repeat>
  </action>
</bulletml>

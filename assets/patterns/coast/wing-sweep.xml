<?xml version="1.0" encoding="UTF-8"?>
<!-- A stream that sweeps inward from one wing, in the time that the wing takes to unfold. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">236</direction><speed>1.8 + $rank * 1.1</speed><bullet/></fire>
    <repeat><times>5 + $rank * 9</times><action>
      <wait>40 / (5 + $rank * 9)</wait>
      <fire><direction type="sequence">-90 / (5 + $rank * 9)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

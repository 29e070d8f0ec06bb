<?xml version="1.0" encoding="UTF-8"?>
<!-- A stream that sweeps inward from one wing, in the time that the wing takes to unfold. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">236</direction><speed>1.8 + $rank * 1.1</speed><bullet/></fire>
    <repeat><times>3 + $rank * 13</times><action>
      <wait>40 / (3 + $rank * 13)</wait>
      <fire><direction type="sequence">-90 / (3 + $rank * 13)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A loophole drops a short line of needles. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">180</direction><speed>1.9 + $rank * 1.6</speed><bullet/></fire>
    <repeat><times>1 + $rank * 3</times><action>
      <wait>6</wait>
      <fire><direction type="sequence">0</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

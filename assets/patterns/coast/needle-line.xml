<?xml version="1.0" encoding="UTF-8"?>
<!-- A short aimed line that stretches as it flies. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>2 + $rank * 3.3</speed><bullet/></fire>
    <repeat><times>1.2 + $rank * 3</times><action>
      <wait>2</wait>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.25</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

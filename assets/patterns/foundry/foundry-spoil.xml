<?xml version="1.0" encoding="UTF-8"?>
<!-- Spoil thrown from the tip of the blade, sweeping inward. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">120</direction><speed>1.6 + $rank * 1.8</speed><bullet/></fire>
    <repeat><times>3 + $rank * 4</times><action>
      <wait>8</wait>
      <fire><direction type="sequence">16 - $rank * 8</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Slow, plain rings. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>20</times><action>
      <wait>40</wait>
      <fire><direction type="absolute">$rand * 360</direction><speed>1.3 + $rank * 0.7</speed><bullet/></fire>
      <repeat><times>10 + $rank * 14 - $rank * 14 % 1 - 1</times><action>
        <fire><direction type="sequence">360 / (10 + $rank * 14 - $rank * 14 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>60</wait>
    </action></repeat>
  </action>
</bulletml>

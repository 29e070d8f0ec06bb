<?xml version="1.0" encoding="UTF-8"?>
<!-- Slow, plain rings. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <wait>40</wait>
      <fire><direction type="absolute">$rand * 360</direction><speed>1.2 + $rank * 1.2</speed><bullet/></fire>
      <repeat><times>8 + $rank * 20 - $rank * 20 % 1 - 1</times><action>
        <fire><direction type="sequence">360 / (8 + $rank * 20 - $rank * 20 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>76 - $rank * 50</wait>
    </action></repeat>
  </action>
</bulletml>

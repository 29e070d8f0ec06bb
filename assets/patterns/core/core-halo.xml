<?xml version="1.0" encoding="UTF-8"?>
<!-- Slow, plain rings. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <wait>10</wait>
      <fire><direction type="absolute">$rand * 360</direction><speed>1.3 + $rank * 2</speed><bullet/></fire>
      <repeat><times>8 + $rank * 36 - $rank * 36 % 1 - 1</times><action>
        <fire><direction type="sequence">360 / (8 + $rank * 36 - $rank * 36 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>106 - $rank * 84</wait>
    </action></repeat>
  </action>
</bulletml>

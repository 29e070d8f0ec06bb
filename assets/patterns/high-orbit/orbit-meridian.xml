<?xml version="1.0" encoding="UTF-8"?>
<!-- A straight thread, outward from a link. -->
<bulletml type="vertical">
  <action label="top">
    <wait>50</wait>
    <repeat><times>99</times><action>
      <fire><direction type="relative">0</direction><speed>1.1</speed><bullet/></fire>
      <repeat><times>$rank * 5.01 - $rank * 5.01 % 1 + 2</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.07</speed><bullet/></fire>
      </action></repeat>
      <wait>120 - $rank * 70</wait>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A ring as the shell cracks, for a HITFRAME to turn into medals. -->
<bulletml type="vertical">
  <action label="top">
    <wait>20</wait>
    <fire><direction type="absolute">$rand * 360</direction><speed>1.7 + $rank * 2.2</speed><bullet/></fire>
    <repeat><times>7 + $rank * 24 - 1</times><action>
      <fire><direction type="sequence">360 / (7 + $rank * 24 - (7 + $rank * 24) % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

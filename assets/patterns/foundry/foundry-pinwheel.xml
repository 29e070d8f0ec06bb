<?xml version="1.0" encoding="UTF-8"?>
<!-- Six arms that turn with the wheel that throws them. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <fire><direction type="relative">0</direction><speed>1.9 + $rank * 1.7</speed><bullet/></fire>
      <repeat><times>5</times><action>
        <fire><direction type="sequence">60</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>13 - $rank * 7</wait>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A short file of aimed needles. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <wait>90 - $rank * 56</wait>
      <fire><direction type="aim">0</direction><speed>2.2 + $rank * 2.2</speed><bullet/></fire>
      <repeat><times>1 + $rank * 3</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.25</speed><bullet/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>

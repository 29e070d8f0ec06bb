<?xml version="1.0" encoding="UTF-8"?>
<!-- Chips that fly off the saw as it starts to cut. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">60</direction><speed>1.5 + $rank * 1.5</speed><bullet/></fire>
    <repeat><times>(3 + $rank * 6 - $rank * 6 % 1) - 1</times><action>
      <fire><direction type="sequence">360 / (3 + $rank * 6 - $rank * 6 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

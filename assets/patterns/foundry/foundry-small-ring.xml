<?xml version="1.0" encoding="UTF-8"?>
<!-- A thin ring that leaves the ship a gap. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">180 / (8 + $rank * 12 - $rank * 12 % 1)</direction><speed>1.4 + $rank * 1.5</speed><bullet/></fire>
    <repeat><times>(8 + $rank * 12 - $rank * 12 % 1) - 1</times><action>
      <fire><direction type="sequence">360 / (8 + $rank * 12 - $rank * 12 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Hailstones from an egg that was left to burst. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.7 + $rank * 1.2</speed><bullet/></fire>
    <repeat><times>3 + $rank * 6 - 1</times><action>
      <fire><direction type="sequence">360 / (3 + $rank * 6 - (3 + $rank * 6) % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A slow fan of burrs, to be batted back. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">-22</direction><speed>2 + $rank</speed><bullet/></fire>
    <repeat><times>2</times><action>
      <fire><direction type="sequence">22</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

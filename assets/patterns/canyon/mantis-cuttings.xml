<?xml version="1.0" encoding="UTF-8"?>
<!-- Clods that fall to both sides of the coming dive. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>1 + $rank * 5</times><action>
      <fire><direction type="aim">-24</direction><speed>1.5 + $rank</speed><bullet/></fire>
      <fire><direction type="aim">24</direction><speed>1.5 + $rank</speed><bullet/></fire>
      <fire><direction type="aim">-44</direction><speed>1.5 + $rank</speed><bullet/></fire>
      <fire><direction type="aim">44</direction><speed>1.5 + $rank</speed><bullet/></fire>
      <wait>7</wait>
    </action></repeat>
  </action>
</bulletml>

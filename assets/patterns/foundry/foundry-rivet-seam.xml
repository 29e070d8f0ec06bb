<?xml version="1.0" encoding="UTF-8"?>
<!-- A row of rivets straight down, as the drone crosses. -->
<bulletml type="vertical">
  <action label="top">
    <wait>20</wait>
    <repeat><times>7</times><action>
      <fire><direction type="absolute">180</direction><speed>1.7 + $rank * 2.2</speed><bullet/></fire>
      <wait>44 - $rank * 26</wait>
    </action></repeat>
  </action>
</bulletml>

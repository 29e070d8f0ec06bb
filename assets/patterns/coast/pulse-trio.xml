<?xml version="1.0" encoding="UTF-8"?>
<!-- Slow pulses, which are narrow between swells. -->
<bulletml type="vertical">
  <action label="top">
    <wait>12</wait>
    <actionRef label="fan"><param>2 + $rank * 4</param><param>1.5 + $rank * 0.8</param><param>44 - $rank * 28</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred straight down. -->
  <action label="fan">
    <fire><direction type="absolute">180 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

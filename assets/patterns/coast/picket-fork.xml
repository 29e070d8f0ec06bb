<?xml version="1.0" encoding="UTF-8"?>
<!-- A fork straight down, so that a rank of fighters weaves a net. -->
<bulletml type="vertical">
  <action label="top">
    <wait>6</wait>
    <repeat><times>1 + $rank * 2.2</times><action>
      <actionRef label="fan"><param>2 + $rank * 3</param><param>1.6 + $rank * 1.6</param><param>30 - $rank * 10</param></actionRef>
      <wait>9</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred straight down. -->
  <action label="fan">
    <fire><direction type="absolute">180 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

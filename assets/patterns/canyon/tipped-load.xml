<?xml version="1.0" encoding="UTF-8"?>
<!-- Ranks of clods, tipped straight down. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>1 + $rank * 2.5</times><action>
      <actionRef label="fan"><param>2 + $rank * 4.6</param><param>1.5 + $rank * 1.1</param><param>32 - $rank * 20</param></actionRef>
      <wait>10</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart. -->
  <action label="fan">
    <fire><direction type="absolute">180 -$3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Aimed fans of darts from the engine as it crosses. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>30</times><action>
      <wait>90 - $rank * 66</wait>
      <actionRef label="fan"><param>2 + $rank * 4</param><param>2.3 + $rank * 1.8</param><param>11</param></actionRef>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart. -->
  <action label="fan">
    <fire><direction type="aim">-$3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

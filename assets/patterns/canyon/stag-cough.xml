<?xml version="1.0" encoding="UTF-8"?>
<!-- Aimed fans of darts from between the doors. -->
<bulletml type="vertical">
  <action label="top">
    <wait>16</wait>
    <repeat><times>1 + $rank * 3.5</times><action>
      <actionRef label="fan"><param>3 + $rank * 5</param><param>2.4 + $rank * 1.9</param><param>17 - $rank * 7</param></actionRef>
      <wait>15</wait>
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

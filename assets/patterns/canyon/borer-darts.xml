<?xml version="1.0" encoding="UTF-8"?>
<!-- Aimed fans of darts in quick ranks, on Hard and Insane. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <wait>56 - $rank * 24</wait>
      <repeat><times>1.1 + $rank * 3</times><action>
        <actionRef label="fan"><param>1 + $rank * 6.2</param><param>2 + $rank * 2.2</param><param>15 - $rank * 6</param></actionRef>
        <wait>6</wait>
      </action></repeat>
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

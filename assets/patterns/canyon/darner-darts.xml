<?xml version="1.0" encoding="UTF-8"?>
<!-- Aimed fans from the jaws. -->
<bulletml type="vertical">
  <action label="top">
    <wait>20</wait>
    <repeat><times>1 + $rank * 3</times><action>
      <actionRef label="fan"><param>3 + $rank * 3.2</param><param>2.5 + $rank * 1.9</param><param>17 - $rank * 6</param></actionRef>
      <wait>7</wait>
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

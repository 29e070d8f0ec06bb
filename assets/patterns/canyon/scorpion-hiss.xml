<?xml version="1.0" encoding="UTF-8"?>
<!-- Short aimed fans from the mouth. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="fan"><param>$rank * 5</param><param>1.8 + $rank * 1.2</param><param>13</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart. -->
  <action label="fan">
    <fire><direction type="aim">-$3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

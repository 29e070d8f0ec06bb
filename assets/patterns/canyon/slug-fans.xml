<?xml version="1.0" encoding="UTF-8"?>
<!-- Short aimed fans of slugs. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>1 + $rank * 2</times><action>
      <actionRef label="fan"><param>3 + $rank * 4</param><param>2.3 + $rank * 1.7</param><param>16 - $rank * 5</param></actionRef>
      <wait>9</wait>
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

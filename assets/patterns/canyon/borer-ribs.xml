<?xml version="1.0" encoding="UTF-8"?>
<!-- An opening ring throws an arc from its flank. -->
<bulletml type="vertical">
  <action label="top">
    <wait>6</wait>
    <repeat><times>1 + $rank * 1.6</times><action>
      <actionRef label="fan"><param>3 + $rank * 6</param><param>1.6 + $rank * 1.1</param><param>6 + $rank * 2</param></actionRef>
      <wait>9</wait>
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

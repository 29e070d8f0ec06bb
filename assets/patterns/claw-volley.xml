<?xml version="1.0" encoding="UTF-8"?>
<!-- Aimed arrowheads, in wedges. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9</times><action>
      <wait>6</wait>
      <fire><direction type="aim">0</direction><speed>3.2 + $rank * 1.3</speed><bullet/></fire>
      <wait>3</wait>
      <actionRef label="fan"><param>2</param><param>3 + $rank * 1.3</param><param>9</param><param>0</param></actionRef>
      <wait>3</wait>
      <actionRef label="fan"><param>2 + $rank * 2.5</param><param>2.8 + $rank * 1.3</param><param>18</param><param>0</param></actionRef>
      <wait>26 - $rank * 12</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on $4. -->
  <action label="fan">
    <fire><direction type="aim">$4 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A quick spread of darts while it steps in, and a second between them. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="fan"><param>1 + $rank * 7</param><param>2.8 + $rank * $rank * 2.7</param><param>9</param><param>0</param></actionRef>
    <wait>14</wait>
    <actionRef label="fan"><param>2 + $rank * 7</param><param>2.4 + $rank * $rank * 2.7</param><param>9</param><param>0</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on $4. -->
  <action label="fan">
    <fire><direction type="aim">$4 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Arcs, each through the gaps of the last. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>1 + $rank * 2.9</times><action>
      <actionRef label="fan"><param>7 + $rank * 10</param><param>2.1 + $rank * $rank * 2.5</param><param>24 - $rank * 16</param><param>180</param></actionRef>
      <wait>13</wait>
      <actionRef label="fan"><param>6 + $rank * 10</param><param>2.1 + $rank * $rank * 2.5</param><param>24 - $rank * 16</param><param>180</param></actionRef>
      <wait>13</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on $4. -->
  <action label="fan">
    <fire><direction type="absolute">$4 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

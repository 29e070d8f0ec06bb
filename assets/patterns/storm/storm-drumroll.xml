<?xml version="1.0" encoding="UTF-8"?>
<!-- Two rings, one through the other. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="ring"><param>7 + $rank * 26</param><param>1.6 + $rank * $rank * 2.5</param><param>0</param></actionRef>
    <wait>10</wait>
    <actionRef label="ring"><param>7 + $rank * 26</param><param>1.3 + $rank * $rank * 2.5</param><param>13</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, the first at $3. -->
  <action label="ring">
    <fire><direction type="aim">$3</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

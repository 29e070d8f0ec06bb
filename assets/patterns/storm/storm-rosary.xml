<?xml version="1.0" encoding="UTF-8"?>
<!-- Strings of beads, with one large bead aimed. -->
<bulletml type="vertical">
  <action label="top">
    <wait>8</wait>
    <repeat><times>1 + $rank * 2</times><action>
      <actionRef label="ring"><param>9 + $rank * 26</param><param>1.5 + $rank * $rank * 2.1</param><param>0</param></actionRef>
      <fire><direction type="aim">0</direction><speed>1.7 + $rank * $rank * 2.1</speed><bullet label="bead"/></fire>
      <wait>18</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, the first at $3. -->
  <action label="ring">
    <fire><direction type="aim">$3</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

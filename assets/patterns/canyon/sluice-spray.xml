<?xml version="1.0" encoding="UTF-8"?>
<!-- Two rings from a drive that is about to open. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="ring"><param>6 + $rank * 19</param><param>1.3 + $rank * 0.9</param><param>0</param></actionRef>
    <wait>16</wait>
    <actionRef label="ring"><param>6 + $rank * 19</param><param>1.1 + $rank * 0.8</param><param>180 / (6 + $rank * 19)</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, from direction $3. -->
  <action label="ring">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Two slow rings. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>2</times><action>
      <wait>25</wait>
      <actionRef label="ring"><param>9 + $rank * 12</param><param>1.5 + $rank * 0.9</param><param>$rand * 360</param></actionRef>
      <wait>15</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, from direction $3. -->
  <action label="ring">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Rings from the drums, in time. -->
<bulletml type="vertical">
  <action label="top">
    <wait>4</wait>
    <repeat><times>2 + $rank * 1.6</times><action>
      <actionRef label="ring"><param>7 + $rank * 28</param><param>1.5 + $rank * $rank * 2.3</param><param>$rand * 360</param></actionRef>
      <wait>44 - $rank * 18</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, the first at $3. -->
  <action label="ring">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

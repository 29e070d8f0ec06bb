<?xml version="1.0" encoding="UTF-8"?>
<!-- Slow rings, once the shutter is up. -->
<bulletml type="vertical">
  <action label="top">
    <wait>36</wait>
    <repeat><times>3 + $rank * 2</times><action>
      <actionRef label="ring"><param>12 + $rank * 12</param><param>1.6 + $rank * 0.8</param><param>$rand * 360</param></actionRef>
      <wait>56 - $rank * 20</wait>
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

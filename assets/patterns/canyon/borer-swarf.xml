<?xml version="1.0" encoding="UTF-8"?>
<!-- A wheel of burrs that spins off the furnace, and can be batted back. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="ring"><param>7 + $rank * 16</param><param>1.4 + $rank * 0.8</param><param>$rand * 360</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, from direction $3. -->
  <action label="ring">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

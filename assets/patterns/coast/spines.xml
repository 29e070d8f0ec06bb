<?xml version="1.0" encoding="UTF-8"?>
<!-- A ring of slow burrs. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="ring"><param>5 + $rank * 13</param><param>1.4 + $rank</param><param>0</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, from direction $3. -->
  <action label="ring">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

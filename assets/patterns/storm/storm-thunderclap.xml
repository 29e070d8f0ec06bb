<?xml version="1.0" encoding="UTF-8"?>
<!-- Three close rings at different speeds. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="ring"><param>10 + $rank * 32</param><param>2.4 + $rank * $rank * 2.1</param><param>0</param></actionRef>
    <actionRef label="ring"><param>10 + $rank * 32</param><param>1.9 + $rank * $rank * 2.1</param><param>180 / (10 + $rank * 32)</param></actionRef>
    <actionRef label="ring"><param>10 + $rank * 32</param><param>1.4 + $rank * $rank * 2.1</param><param>0</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, the first at $3. -->
  <action label="ring">
    <fire><direction type="aim">$3</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

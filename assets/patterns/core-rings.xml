<?xml version="1.0" encoding="UTF-8"?>
<!-- Once the shutters are open: rings that turn a little each time, then a pearl. -->
<bulletml type="vertical">
  <action label="top">
    <wait>36</wait>
    <actionRef label="ring"><param>22 + $rank * 22</param><param>1.9 + $rank</param><param>0</param></actionRef>
    <wait>22</wait>
    <actionRef label="ring"><param>22 + $rank * 22</param><param>1.9 + $rank</param><param>4</param></actionRef>
    <wait>22</wait>
    <actionRef label="ring"><param>22 + $rank * 22</param><param>1.9 + $rank</param><param>8</param></actionRef>
    <wait>22</wait>
    <actionRef label="ring"><param>22 + $rank * 22</param><param>1.9 + $rank</param><param>12</param></actionRef>
    <wait>18</wait>
    <fire><direction type="aim">0</direction><speed>3 + $rank * 1.5</speed><bullet label="pearl"/></fire>
  </action>
  <!-- $1 bullets at speed $2, from direction $3. -->
  <action label="ring">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

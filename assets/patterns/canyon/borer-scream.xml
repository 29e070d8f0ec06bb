<?xml version="1.0" encoding="UTF-8"?>
<!-- Double rings from the head, which shear past each other. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <wait>56 - $rank * 22</wait>
      <actionRef label="ring"><param>8 + $rank * 16</param><param>1.6 + $rank * 0.8</param><param>0</param><param>1</param></actionRef>
      <actionRef label="ring"><param>8 + $rank * 16</param><param>1.6 + $rank * 0.8</param><param>0</param><param>-1</param></actionRef>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, from direction $3. -->
  <action label="ring">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bulletRef label="shear"><param>$4</param></bulletRef></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bulletRef label="shear"><param>$4</param></bulletRef></fire>
    </action></repeat>
  </action>
  <bullet label="shear"><action>
    <changeDirection><direction type="relative">40 * $1</direction><term>90</term></changeDirection>
  </action></bullet>
</bulletml>

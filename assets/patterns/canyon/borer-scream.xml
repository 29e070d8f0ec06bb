<?xml version="1.0" encoding="UTF-8"?>
<!-- Double rings from the head, which shear past each other. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>1 + $rank * 1.9</times><action>
      <wait>14</wait>
      <actionRef label="ring"><param>7 + $rank * 16</param><param>1</param></actionRef>
      <actionRef label="ring"><param>7 + $rank * 16</param><param>-1</param></actionRef>
      <wait>14</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets that curve to the side $2. -->
  <action label="ring">
    <fire><direction type="absolute">0</direction><speed>1.6 + $rank * 0.8</speed><bulletRef label="shear"><param>$2</param></bulletRef></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bulletRef label="shear"><param>$2</param></bulletRef></fire>
    </action></repeat>
  </action>
  <bullet label="shear"><action>
    <changeDirection><direction type="relative">40 * $1</direction><term>90</term></changeDirection>
  </action></bullet>
</bulletml>

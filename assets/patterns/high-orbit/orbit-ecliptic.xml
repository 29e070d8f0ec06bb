<?xml version="1.0" encoding="UTF-8"?>
<!-- Two sparse rings of hoops that curve against each other, and so cross every lane. -->
<bulletml type="vertical">
  <action label="top">
    <wait>20</wait>
    <repeat><times>99</times><action>
      <fire><direction type="absolute">$rand * 360</direction><speed>9</speed><bulletRef label="hoop"><param>1</param></bulletRef></fire>
      <repeat><times>($rank * 20.01 - $rank * 20.01 % 1 + 14) - 1</times><action>
        <fire><direction type="sequence">360 / ($rank * 20.01 - $rank * 20.01 % 1 + 14)</direction><speed type="sequence">0</speed><bulletRef label="hoop"><param>1</param></bulletRef></fire>
      </action></repeat>
      <wait>90 - $rank * 56</wait>
      <fire><direction type="absolute">$rand * 360</direction><speed>9</speed><bulletRef label="hoop"><param>-1</param></bulletRef></fire>
      <repeat><times>($rank * 20.01 - $rank * 20.01 % 1 + 14) - 1</times><action>
        <fire><direction type="sequence">360 / ($rank * 20.01 - $rank * 20.01 % 1 + 14)</direction><speed type="sequence">0</speed><bulletRef label="hoop"><param>-1</param></bulletRef></fire>
      </action></repeat>
      <wait>90 - $rank * 56</wait>
    </action></repeat>
  </action>
  <bullet label="hoop"><action>
    <changeSpeed><speed>1.8 + $rank * 1.8</speed><term>14</term></changeSpeed>
    <wait>14</wait>
    <changeDirection><direction type="relative">$1 * 42</direction><term>130</term></changeDirection>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Wheels of beads that turn as they sink. -->
<bulletml type="vertical">
  <action label="top">
    <wait>$rand * 40</wait>
    <repeat><times>99</times><action>
      <actionRef label="wheel"><param>$rand * 1.1 - 0.55</param><param>1.6 + $rank * 1.4</param></actionRef>
      <wait>150 - $rank * 94</wait>
    </action></repeat>
  </action>
  <!-- $1 and $2 are its drift. -->
  <action label="wheel">
    <fire><direction type="absolute">0</direction><speed>2</speed><bulletRef label="rim"><param>$1</param><param>$2</param></bulletRef></fire>
    <repeat><times>($rank * 23.01 - $rank * 23.01 % 1 + 13) - 1</times><action>
      <fire><direction type="sequence">360 / ($rank * 23.01 - $rank * 23.01 % 1 + 13)</direction><speed type="sequence">0</speed><bulletRef label="rim"><param>$1</param><param>$2</param></bulletRef></fire>
    </action></repeat>
    <fire><direction type="absolute">0</direction><speed>1.1</speed><bulletRef label="hub"><param>$1</param><param>$2</param></bulletRef></fire>
    <repeat><times>($rank * 12.01 - $rank * 12.01 % 1 + 4) - 1</times><action>
      <fire><direction type="sequence">360 / ($rank * 12.01 - $rank * 12.01 % 1 + 4)</direction><speed type="sequence">0</speed><bulletRef label="hub"><param>$1</param><param>$2</param></bulletRef></fire>
    </action></repeat>
  </action>
  <bullet label="rim"><action>
    <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>40</term></accel>
    <wait>20</wait>
    <changeDirection><direction type="relative">90</direction><term>1</term></changeDirection>
    <changeSpeed><speed>0.84</speed><term>1</term></changeSpeed>
    <wait>1</wait>
    <changeDirection><direction type="sequence">1.2</direction><term>900</term></changeDirection>
  </action></bullet>
  <bullet label="hub"><action>
    <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>40</term></accel>
    <wait>20</wait>
    <changeDirection><direction type="relative">-90</direction><term>1</term></changeDirection>
    <changeSpeed><speed>0.77</speed><term>1</term></changeSpeed>
    <wait>1</wait>
    <changeDirection><direction type="sequence">-2</direction><term>900</term></changeDirection>
  </action></bullet>
</bulletml>

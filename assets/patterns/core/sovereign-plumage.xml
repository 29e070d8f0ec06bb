<?xml version="1.0" encoding="UTF-8"?>
<!-- A wing beats: rows of feathers that sweep inward and curl down. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <actionRef label="beat"><param>$rand * 10</param></actionRef>
      <wait>70 - $rank * 50</wait>
    </action></repeat>
  </action>
  <action label="beat">
    <fire><direction type="absolute">205 + $1</direction><speed>2</speed><bulletRef label="feather"/></fire>
    <repeat><times>6 + $rank * 7 - $rank * 7 % 1</times><action>
      <wait>3</wait>
      <fire><direction type="sequence">-105 / (6 + $rank * 7 - $rank * 7 % 1)</direction><speed>2.2 + $rank * 1.4</speed><bulletRef label="feather"/></fire>
      <repeat><times>1.4 + $rank * 2</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.22</speed><bulletRef label="feather"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
  <bullet label="feather"><action>
    <changeDirection><direction type="relative">22</direction><term>120</term></changeDirection>
  </action></bullet>
</bulletml>

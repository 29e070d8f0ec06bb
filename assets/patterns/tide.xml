<?xml version="1.0" encoding="UTF-8"?>
<!-- Two rings that curl through each other, and an aimed swell. -->
<bulletml type="vertical">
  <action label="top-rings">
    <wait>36</wait>
    <repeat><times>99</times><action>
      <actionRef label="flood"><param>20 + $rank * 18</param><param>3</param><param>$rand * 360</param></actionRef>
      <wait>20 - $rank * 7</wait>
      <actionRef label="ebb"><param>20 + $rank * 18</param><param>3</param><param>$rand * 360</param></actionRef>
      <wait>20 - $rank * 7</wait>
    </action></repeat>
  </action>
  <action label="top-swell">
    <repeat><times>3</times><action>
      <wait>90</wait>
      <actionRef label="fan"><param>3 + $rank * 2.5</param><param>2.5 + $rank</param><param>7</param><param>0</param></actionRef>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, from direction $3. -->
  <action label="flood">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bulletRef label="clockwise"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bulletRef label="clockwise"/></fire>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, from direction $3. -->
  <action label="ebb">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bulletRef label="anticlockwise"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bulletRef label="anticlockwise"/></fire>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on $4. -->
  <action label="fan">
    <fire><direction type="aim">$4 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet label="swell"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet label="swell"/></fire>
    </action></repeat>
  </action>
  <bullet label="clockwise"><action>
    <changeDirection><direction type="relative">50</direction><term>110</term></changeDirection>
    <changeSpeed><speed>1.6 + $rank * 0.8</speed><term>60</term></changeSpeed>
  </action></bullet>
  <bullet label="anticlockwise"><action>
    <changeDirection><direction type="relative">-50</direction><term>110</term></changeDirection>
    <changeSpeed><speed>1.6 + $rank * 0.8</speed><term>60</term></changeSpeed>
  </action></bullet>
</bulletml>

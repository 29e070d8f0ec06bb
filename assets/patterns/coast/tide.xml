<?xml version="1.0" encoding="UTF-8"?>
<!-- Two spirals that turn through each other like a flower, leaving straight lanes, and an aimed swell. -->
<bulletml type="vertical">
  <action label="top-flood">
    <wait>2</wait>
    <fire><direction type="absolute">180</direction><speed>9</speed><bulletRef label="flooding"/></fire>
    <repeat><times>5 + $rank * 34</times><action>
      <wait>11 - $rank * 7</wait>
      <actionRef label="flood"><param>3 + $rank * 6 - $rank * 6 % 1</param></actionRef>
    </action></repeat>
  </action>
  <action label="top-ebb">
    <wait>2</wait>
    <fire><direction type="absolute">180</direction><speed>9</speed><bulletRef label="ebbing"/></fire>
    <repeat><times>5 + $rank * 34</times><action>
      <wait>11 - $rank * 7</wait>
      <actionRef label="ebb"><param>3 + $rank * 6 - $rank * 6 % 1</param></actionRef>
    </action></repeat>
  </action>
  <action label="top-swell">
    <repeat><times>1 + $rank * 5</times><action>
      <wait>48 - $rank * 20</wait>
      <actionRef label="fan"><param>1 + $rank * 6</param><param>2 + $rank * 3.2</param><param>7</param></actionRef>
    </action></repeat>
  </action>
  <!-- One bullet on each of $1 arms, turned clockwise. -->
  <action label="flood">
    <fire><direction type="sequence">360 / $1 + 360 / $1 / 11</direction><speed type="sequence">0</speed><bulletRef label="flooding"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / $1</direction><speed type="sequence">0</speed><bulletRef label="flooding"/></fire>
    </action></repeat>
  </action>
  <!-- One bullet on each of $1 arms, turned anticlockwise. -->
  <action label="ebb">
    <fire><direction type="sequence">360 / $1 - 360 / $1 / 11</direction><speed type="sequence">0</speed><bulletRef label="ebbing"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / $1</direction><speed type="sequence">0</speed><bulletRef label="ebbing"/></fire>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on the ship. -->
  <action label="fan">
    <fire><direction type="aim">-$3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet label="swell"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet label="swell"/></fire>
    </action></repeat>
  </action>
  <bullet label="flooding"><action>
    <changeSpeed><speed>1.4 + $rank * 1.5</speed><term>10</term></changeSpeed>
  </action></bullet>
  <bullet label="ebbing"><action>
    <changeSpeed><speed>1.4 + $rank * 1.5</speed><term>10</term></changeSpeed>
  </action></bullet>
</bulletml>

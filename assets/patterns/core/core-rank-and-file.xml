<?xml version="1.0" encoding="UTF-8"?>
<!-- A rook fires in straight lines: down its file, and along its rank, where the shots then turn down. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>3 + $rank * 4</times><action>
      <fire><direction type="absolute">180</direction><speed>2.6 + $rank * 1.2</speed><bullet/></fire>
      <wait>8</wait>
    </action></repeat>
  </action>
  <action label="top-rank">
    <repeat><times>1 + $rank * 3</times><action>
      <actionRef label="pair"><param>22</param></actionRef>
      <wait>5</wait>
      <actionRef label="pair"><param>44</param></actionRef>
      <wait>14</wait>
    </action></repeat>
  </action>
  <action label="pair">
    <fire><direction type="absolute">90</direction><speed>3</speed><bulletRef label="corner"><param>$1</param></bulletRef></fire>
    <fire><direction type="absolute">270</direction><speed>3</speed><bulletRef label="corner"><param>$1</param></bulletRef></fire>
  </action>
  <bullet label="corner"><action>
    <wait>$1</wait>
    <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
    <changeSpeed><speed>2.2 + $rank * 1.2</speed><term>1</term></changeSpeed>
  </action></bullet>
</bulletml>

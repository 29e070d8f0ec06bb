<?xml version="1.0" encoding="UTF-8"?>
<!-- A yeoman fires a slow fan, and then a file of darts at the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>4</wait>
    <fire><direction type="aim">-11 * ((2 + $rank * 5 - $rank * 5 % 1) - 1)</direction><speed>1.7 + $rank * 2</speed><bulletRef label="fan"/></fire>
    <repeat><times>(2 + $rank * 5 - $rank * 5 % 1) - 1</times><action>
      <fire><direction type="sequence">22</direction><speed type="sequence">0</speed><bulletRef label="fan"/></fire>
    </action></repeat>
    <wait>8</wait>
    <fire><direction type="aim">0</direction><speed>2.8 + $rank * 2.6</speed><bullet/></fire>
    <repeat><times>1 + $rank * 2</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">-0.25</speed><bullet/></fire>
    </action></repeat>
  </action>
  <bullet label="fan"/>
</bulletml>

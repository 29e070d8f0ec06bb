<?xml version="1.0" encoding="UTF-8"?>
<!-- Balls served at the walls, between peals of coins. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>30</times><action>
      <fire><direction type="absolute">118 + $rand * 24</direction><speed>2.2 + $rank * 1</speed><bulletRef label="ball"/></fire>
      <wait>50 - $rank * 24</wait>
      <fire><direction type="absolute">242 - $rand * 24</direction><speed>2.2 + $rank * 1</speed><bulletRef label="ball"/></fire>
      <wait>50 - $rank * 24</wait>
    </action></repeat>
  </action>
  <action label="top-peal">
    <repeat><times>30</times><action>
      <wait>30</wait>
      <fire><direction type="aim">0</direction><speed>1.6 + $rank * 0.8</speed><bullet/></fire>
      <repeat><times>12 + $rank * 18 - $rank * 18 % 1 - 1</times><action>
        <fire><direction type="sequence">360 / (12 + $rank * 18 - $rank * 18 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>10</wait>
      <fire><direction type="sequence">180 / (12 + $rank * 18 - $rank * 18 % 1)</direction><speed>1.6 + $rank * 0.8</speed><bullet/></fire>
      <repeat><times>12 + $rank * 18 - $rank * 18 % 1 - 1</times><action>
        <fire><direction type="sequence">360 / (12 + $rank * 18 - $rank * 18 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>80 - $rank * 30</wait>
    </action></repeat>
  </action>
  <bullet label="ball"/>
</bulletml>

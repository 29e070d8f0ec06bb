<?xml version="1.0" encoding="UTF-8"?>
<!-- Ribbons of two spirals that turn against each other, and a heartbeat of rings. -->
<bulletml type="vertical">
  <action label="top-left">
    <fire><direction type="absolute">0</direction><speed>1.6 + $rank * 1.2</speed><bulletRef label="left"/></fire>
    <repeat><times>99</times><action>
      <repeat><times>6 + $rank * 4</times><action>
        <repeat><times>4 + $rank * 6 - $rank * 6 % 1</times><action>
          <fire><direction type="sequence">(360 + 3.4) / (4 + $rank * 6 - $rank * 6 % 1)</direction><speed type="sequence">0</speed><bulletRef label="left"/></fire>
        </action></repeat>
        <wait>3</wait>
      </action></repeat>
      <wait>40 - $rank * 30</wait>
      <fire><direction type="sequence">19</direction><speed type="sequence">0</speed><bulletRef label="left"/></fire>
    </action></repeat>
  </action>
  <action label="top-right">
    <wait>29 - $rank * 9</wait>
    <fire><direction type="absolute">0</direction><speed>1.6 + $rank * 1.2</speed><bulletRef label="right"/></fire>
    <repeat><times>99</times><action>
      <repeat><times>6 + $rank * 4</times><action>
        <repeat><times>4 + $rank * 6 - $rank * 6 % 1</times><action>
          <fire><direction type="sequence">-(360 + 3.4) / (4 + $rank * 6 - $rank * 6 % 1)</direction><speed type="sequence">0</speed><bulletRef label="right"/></fire>
        </action></repeat>
        <wait>3</wait>
      </action></repeat>
      <wait>40 - $rank * 30</wait>
      <fire><direction type="sequence">-19</direction><speed type="sequence">0</speed><bulletRef label="right"/></fire>
    </action></repeat>
  </action>
  <action label="top-beat">
    <repeat><times>99</times><action>
      <wait>170 - $rank * 60</wait>
      <fire><direction type="aim">0</direction><speed>5</speed><bulletRef label="beat"/></fire>
      <repeat><times>10 + $rank * 26 - $rank * 26 % 1 - 1</times><action>
        <fire><direction type="sequence">360 / (10 + $rank * 26 - $rank * 26 % 1)</direction><speed type="sequence">0</speed><bulletRef label="beat"/></fire>
      </action></repeat>
      <wait>14</wait>
      <fire><direction type="sequence">0</direction><speed>5</speed><bulletRef label="beat"/></fire>
      <repeat><times>10 + $rank * 26 - $rank * 26 % 1 - 1</times><action>
        <fire><direction type="sequence">360 / (10 + $rank * 26 - $rank * 26 % 1)</direction><speed type="sequence">0</speed><bulletRef label="beat"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
  <bullet label="left"><action>
    <changeDirection><direction type="relative">-30</direction><term>130</term></changeDirection>
  </action></bullet>
  <bullet label="right"><action>
    <changeDirection><direction type="relative">30</direction><term>130</term></changeDirection>
  </action></bullet>
  <bullet label="beat"><action>
    <changeSpeed><speed>1.2 + $rank * 0.7</speed><term>30</term></changeSpeed>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Trains of bullets loop back on themselves, as a planet seems to, and then go on. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <fire><direction type="absolute">$rand * 360</direction><speed>17</speed><bulletRef label="east"/></fire>
      <repeat><times>$rank * 16.01 - $rank * 16.01 % 1 + 8</times><action>
        <repeat><times>$rank * 9.01 - $rank * 9.01 % 1 + 8</times><action>
          <fire><direction type="sequence">360 / ($rank * 9.01 - $rank * 9.01 % 1 + 8)</direction><speed type="sequence">0</speed><bulletRef label="east"/></fire>
        </action></repeat>
        <wait>5 - $rank * 2</wait>
      </action></repeat>
      <wait>70 - $rank * 50</wait>
      <fire><direction type="absolute">$rand * 360</direction><speed>17</speed><bulletRef label="west"/></fire>
      <repeat><times>$rank * 16.01 - $rank * 16.01 % 1 + 8</times><action>
        <repeat><times>$rank * 9.01 - $rank * 9.01 % 1 + 8</times><action>
          <fire><direction type="sequence">360 / ($rank * 9.01 - $rank * 9.01 % 1 + 8)</direction><speed type="sequence">0</speed><bulletRef label="west"/></fire>
        </action></repeat>
        <wait>5 - $rank * 2</wait>
      </action></repeat>
      <wait>70 - $rank * 50</wait>
    </action></repeat>
  </action>
  <bullet label="east"><action>
    <changeSpeed><speed>1.9 + $rank * 0.9</speed><term>14</term></changeSpeed>
    <wait>24</wait>
    <changeDirection><direction type="sequence">6</direction><term>60</term></changeDirection>
    <wait>60</wait>
    <changeDirection><direction type="relative">-24</direction><term>90</term></changeDirection>
  </action></bullet>
  <bullet label="west"><action>
    <changeSpeed><speed>1.9 + $rank * 0.9</speed><term>14</term></changeSpeed>
    <wait>24</wait>
    <changeDirection><direction type="sequence">-6</direction><term>60</term></changeDirection>
    <wait>60</wait>
    <changeDirection><direction type="relative">24</direction><term>90</term></changeDirection>
  </action></bullet>
</bulletml>

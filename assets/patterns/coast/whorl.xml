<?xml version="1.0" encoding="UTF-8"?>
<!-- Spiral arms, broken into chambers that the ship can slip between, and aimed stars. -->
<bulletml type="vertical">
  <action label="top-spiral">
    <fire><direction type="absolute">$rand * 360</direction><speed>6.5 + $rank * 1.5</speed><bulletRef label="curling"/></fire>
    <repeat><times>2 + $rank * 5.5</times><action>
      <repeat><times>5 + $rank * 2</times><action>
        <actionRef label="arms"><param>3 + $rank * 8 - $rank * 8 % 1</param><param>4</param></actionRef>
        <wait>3</wait>
      </action></repeat>
      <wait>22 - $rank * 17</wait>
      <!-- At the lowest ranks the gun is stopped before this wait is over. -->
      <wait>300 - $rank * 1500</wait>
      <actionRef label="arms"><param>3 + $rank * 8 - $rank * 8 % 1</param><param>24</param></actionRef>
      <wait>3</wait>
    </action></repeat>
  </action>
  <action label="top-stars">
    <repeat><times>1 + $rank * 3</times><action>
      <wait>60 - $rank * 40</wait>
      <actionRef label="fan"><param>3 + $rank * 2.5</param><param>1.8 + $rank * 1.6</param><param>24</param></actionRef>
    </action></repeat>
  </action>
  <!-- One bullet on each of $1 arms, turned by $2. -->
  <action label="arms">
    <fire><direction type="sequence">360 / $1 + $2</direction><speed type="sequence">0</speed><bulletRef label="curling"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / $1</direction><speed type="sequence">0</speed><bulletRef label="curling"/></fire>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on the ship. -->
  <action label="fan">
    <fire><direction type="aim">-$3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet label="star"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet label="star"/></fire>
    </action></repeat>
  </action>
  <!-- It leaps clear of the face, then bends against the spin. -->
  <bullet label="curling"><action>
    <changeSpeed><speed type="relative">-5</speed><term>10</term></changeSpeed>
    <changeDirection><direction type="relative">-28</direction><term>110</term></changeDirection>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Scalloped rings, each across the gaps of the last, and aimed darts. -->
<bulletml type="vertical">
  <action label="top-rings">
    <wait>4</wait>
    <fire><direction type="absolute">173</direction><speed>8.6 + $rank * 0.9</speed><bulletRef label="leaping"/></fire>
    <repeat><times>2 + $rank * 4</times><action>
      <actionRef label="scallop"><param>5 + $rank * 8 - $rank * 8 % 1</param></actionRef>
      <!-- At the lowest ranks the gun is stopped before this wait is over. -->
      <wait>300 - $rank * 1500</wait>
      <wait>56 - $rank * 26</wait>
    </action></repeat>
  </action>
  <action label="top-aimed">
    <wait>10</wait>
    <repeat><times>1 + $rank * 5.5</times><action>
      <fire><direction type="aim">0</direction><speed>2.1 + $rank * 3.4</speed><bullet label="aimed"/></fire>
      <wait>56 - $rank * 34</wait>
    </action></repeat>
  </action>
  <!-- $1 petals, turned by half a petal. -->
  <action label="scallop">
    <actionRef label="petal"><param>180 / $1 - 14</param></actionRef>
    <repeat><times>$1 - 1</times><action>
      <actionRef label="petal"><param>360 / $1 - 14</param></actionRef>
    </action></repeat>
  </action>
  <!-- Five bubbles in an arc, $1 degrees on from the last. -->
  <action label="petal">
    <fire><direction type="sequence">$1</direction><speed type="sequence">0</speed><bulletRef label="leaping"/></fire>
    <fire><direction type="sequence">3.5</direction><speed type="sequence">0.13</speed><bulletRef label="leaping"/></fire>
    <fire><direction type="sequence">3.5</direction><speed type="sequence">0.06</speed><bulletRef label="leaping"/></fire>
    <fire><direction type="sequence">3.5</direction><speed type="sequence">-0.06</speed><bulletRef label="leaping"/></fire>
    <fire><direction type="sequence">3.5</direction><speed type="sequence">-0.13</speed><bulletRef label="leaping"/></fire>
  </action>
  <!-- Fired 7 too fast, so that it clears the weak point at once. -->
  <bullet label="leaping"><action>
    <changeSpeed><speed type="relative">-7</speed><term>10</term></changeSpeed>
  </action></bullet>
</bulletml>

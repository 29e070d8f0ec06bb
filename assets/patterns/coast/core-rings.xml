<?xml version="1.0" encoding="UTF-8"?>
<!-- Six-pointed stars, each turned on the last, and aimed darts. -->
<bulletml type="vertical">
  <action label="top-stars">
    <wait>4</wait>
    <actionRef label="star"><param>1 + $rank * 5.4 - $rank * 5.4 % 1</param><param>0</param></actionRef>
    <!-- At the lowest ranks the gun is stopped before this wait is over. -->
    <wait>300 - $rank * 1500</wait>
    <wait>36</wait>
    <actionRef label="star"><param>1 + $rank * 5.4 - $rank * 5.4 % 1</param><param>30</param></actionRef>
    <wait>36</wait>
    <actionRef label="star"><param>1 + $rank * 5.4 - $rank * 5.4 % 1</param><param>0</param></actionRef>
  </action>
  <action label="top-aimed">
    <wait>24</wait>
    <repeat><times>1 + $rank * 6</times><action>
      <fire><direction type="aim">0</direction><speed>2.1 + $rank * 3.4</speed><bullet label="aimed"/></fire>
      <wait>24</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets from each point to the next notch, starting at direction $2. -->
  <action label="star">
    <fire><direction type="absolute">$2</direction><speed>9.9 + $rank * 1.6</speed><bulletRef label="leaping"/></fire>
    <repeat><times>5</times><action>
      <repeat><times>$1</times><action>
        <fire><direction type="sequence">30 / $1</direction><speed type="sequence">-0.55 / $1</speed><bulletRef label="leaping"/></fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire><direction type="sequence">30 / $1</direction><speed type="sequence">0.55 / $1</speed><bulletRef label="leaping"/></fire>
      </action></repeat>
    </action></repeat>
    <repeat><times>$1</times><action>
      <fire><direction type="sequence">30 / $1</direction><speed type="sequence">-0.55 / $1</speed><bulletRef label="leaping"/></fire>
    </action></repeat>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">30 / $1</direction><speed type="sequence">0.55 / $1</speed><bulletRef label="leaping"/></fire>
    </action></repeat>
  </action>
  <!-- Fired 8 too fast, so that it clears the weak point at once. -->
  <bullet label="leaping"><action>
    <changeSpeed><speed type="relative">-8</speed><term>10</term></changeSpeed>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Grains spread along a sail's yard and fall in a herringbone, with a lane under the hull. -->
<bulletml type="vertical">
  <action label="top">
    <wait>20</wait>
    <repeat><times>9</times><action>
      <repeat><times>$rank * 2.01 - $rank * 2.01 % 1 + 1</times><action>
        <actionRef label="row"><param>112</param></actionRef>
        <wait>6</wait>
      </action></repeat>
      <wait>60 - $rank * 34</wait>
      <repeat><times>$rank * 2.01 - $rank * 2.01 % 1 + 1</times><action>
        <actionRef label="row"><param>68</param></actionRef>
        <wait>6</wait>
      </action></repeat>
      <wait>60 - $rank * 34</wait>
    </action></repeat>
  </action>
  <!-- A line of grains, slanting in the direction $1. -->
  <action label="row">
    <fire><direction type="absolute">$1</direction><speed>-2</speed><bulletRef label="drop"/></fire>
    <repeat><times>$rank * 8.01 - $rank * 8.01 % 1 + 6</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">8 / ($rank * 8.01 - $rank * 8.01 % 1 + 6)</speed><bulletRef label="drop"/></fire>
    </action></repeat>
  </action>
  <bullet label="drop"><action>
    <changeSpeed><speed>0</speed><term>24</term></changeSpeed>
    <wait>24</wait>
    <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
    <changeSpeed><speed>1.8 + $rank * 1</speed><term>30</term></changeSpeed>
  </action></bullet>
</bulletml>

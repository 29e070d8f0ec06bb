<?xml version="1.0" encoding="UTF-8"?>
<!-- Haloes that form round the bay and float off whole, and an aimed needle. -->
<bulletml type="vertical">
  <action label="top-haloes">
    <wait>4</wait>
    <repeat><times>1 + $rank * 2.7</times><action>
      <actionRef label="halo"><param>182</param></actionRef>
      <!-- At the lowest ranks the gun is stopped before this wait is over. -->
      <wait>300 - $rank * 1500</wait>
      <wait>52 - $rank * 34</wait>
      <actionRef label="halo"><param>210</param></actionRef>
      <wait>52 - $rank * 34</wait>
      <actionRef label="halo"><param>166</param></actionRef>
      <wait>52 - $rank * 34</wait>
      <actionRef label="halo"><param>197</param></actionRef>
      <wait>52 - $rank * 34</wait>
    </action></repeat>
  </action>
  <action label="top-needles">
    <repeat><times>1 + $rank * 5</times><action>
      <wait>50 - $rank * 24</wait>
      <fire><direction type="aim">0</direction><speed>2.1 + $rank * 3.2</speed><bullet label="needle"/></fire>
    </action></repeat>
  </action>
  <!-- It floats off in direction $1. -->
  <action label="halo">
    <fire><direction type="absolute">0</direction><speed>5.6</speed><bulletRef label="hovering"><param>$1</param></bulletRef></fire>
    <repeat><times>7</times><action>
      <fire><direction type="sequence">45</direction><speed type="sequence">0</speed><bulletRef label="hovering"><param>$1</param></bulletRef></fire>
    </action></repeat>
  </action>
  <bullet label="hovering"><action>
    <changeSpeed><speed>0</speed><term>10</term></changeSpeed>
    <wait>12</wait>
    <changeDirection><direction type="absolute">$1</direction><term>1</term></changeDirection>
    <changeSpeed><speed>1.8 + $rank * 1.1</speed><term>24</term></changeSpeed>
  </action></bullet>
</bulletml>

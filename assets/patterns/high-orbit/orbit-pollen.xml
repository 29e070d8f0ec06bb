<?xml version="1.0" encoding="UTF-8"?>
<!-- Grains that hang along a mote's path, and then sink as one ribbon. -->
<bulletml type="vertical">
  <action label="top">
    <wait>10 + $rand * 40</wait>
    <repeat><times>$rank * 6 + 2</times><action>
      <fire><direction type="absolute">180</direction><speed>0</speed><bulletRef label="grain"/></fire>
      <wait>12</wait>
    </action></repeat>
  </action>
  <bullet label="grain"><action>
    <wait>36</wait>
    <changeSpeed><speed>1.5 + $rank * 0.6</speed><term>70</term></changeSpeed>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Three threads that wave across those of the other bay, in stitches with gaps between. -->
<bulletml type="vertical">
  <action label="top">
    <wait>2</wait>
    <fire><direction type="absolute">196</direction><speed>6.6 + $rank * 1.7</speed><bulletRef label="leaping"/></fire>
    <repeat><times>1 + $rank * 3.4</times><action>
      <actionRef label="stitch"><param>-1</param></actionRef>
      <actionRef label="stitch"><param>1</param></actionRef>
    </action></repeat>
  </action>
  <!-- One stitch on each thread, swung clockwise if $1 is 1. -->
  <action label="stitch">
    <repeat><times>2 + $rank * 9</times><action>
      <wait>3</wait>
      <fire><direction type="sequence">$1 * 3.2 - 48</direction><speed type="sequence">0</speed><bulletRef label="leaping"/></fire>
      <fire><direction type="sequence">96</direction><speed type="sequence">0</speed><bulletRef label="leaping"/></fire>
      <fire><direction type="sequence">-48</direction><speed type="sequence">0</speed><bulletRef label="leaping"/></fire>
    </action></repeat>
    <wait>44 - $rank * 38</wait>
  </action>
  <!-- Fired 5 too fast, so that it clears the weak point at once. -->
  <bullet label="leaping"><action>
    <changeSpeed><speed type="relative">-5</speed><term>10</term></changeSpeed>
  </action></bullet>
</bulletml>

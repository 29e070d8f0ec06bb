<?xml version="1.0" encoding="UTF-8"?>
<!-- A swallow-tailed streamer on each side of the lance. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>3 + $rank * 6</times><action>
      <fire><direction type="absolute">146</direction><speed>1.8 + $rank * $rank * 2.1</speed><bulletRef label="wave"><param>0.5</param></bulletRef></fire>
      <fire><direction type="absolute">214</direction><speed>1.8 + $rank * $rank * 2.1</speed><bulletRef label="wave"><param>-0.5</param></bulletRef></fire>
      <wait>6</wait>
    </action></repeat>
  </action>
  <bullet label="wave"><action>
    <changeDirection><direction type="sequence">$1</direction><term>50</term></changeDirection>
  </action></bullet>
</bulletml>

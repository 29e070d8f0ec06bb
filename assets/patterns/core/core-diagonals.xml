<?xml version="1.0" encoding="UTF-8"?>
<!-- A bishop fires along diagonals, which break and cross below it. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>3 + $rank * 9</times><action>
      <fire><direction type="absolute">135</direction><speed>3</speed><bulletRef label="broken"><param>70</param></bulletRef></fire>
      <fire><direction type="absolute">225</direction><speed>3</speed><bulletRef label="broken"><param>-70</param></bulletRef></fire>
      <fire><direction type="absolute">158</direction><speed>2 + $rank * 1.8</speed><bullet/></fire>
      <fire><direction type="absolute">202</direction><speed>2 + $rank * 1.8</speed><bullet/></fire>
      <wait>16 - $rank * 8</wait>
    </action></repeat>
  </action>
  <bullet label="broken"><action>
    <wait>38</wait>
    <changeDirection><direction type="relative">$1</direction><term>1</term></changeDirection>
    <changeSpeed><speed>2 + $rank * 1.8</speed><term>1</term></changeSpeed>
  </action></bullet>
</bulletml>

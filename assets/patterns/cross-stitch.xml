<?xml version="1.0" encoding="UTF-8"?>
<!-- Streams that swing across those of the other bay. -->
<bulletml type="vertical">
  <action label="top">
    <wait>34</wait>
    <fire><direction type="absolute">205</direction><speed>2.3 + $rank</speed><bullet/></fire>
    <repeat><times>3</times><action>
      <actionRef label="swing"><param>-7</param></actionRef>
      <actionRef label="swing"><param>7</param></actionRef>
    </action></repeat>
  </action>
  <!-- Turns by $1 a volley. -->
  <action label="swing">
    <repeat><times>9</times><action>
      <wait>9 - $rank * 4</wait>
      <fire><direction type="sequence">$1 - 40</direction><speed type="sequence">0</speed><bullet/></fire>
      <fire><direction type="sequence">80</direction><speed type="sequence">0</speed><bullet/></fire>
      <fire><direction type="sequence">-40</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

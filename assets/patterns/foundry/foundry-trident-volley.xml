<?xml version="1.0" encoding="UTF-8"?>
<!-- Three aimed nails, over and over. -->
<bulletml type="vertical">
  <action label="top">
    <wait>40</wait>
    <repeat><times>999</times><action>
      <fire><direction type="aim">-14</direction><speed>2.2 + $rank * 2</speed><bullet/></fire>
      <repeat><times>2</times><action>
        <fire><direction type="sequence">14</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>6</wait>
      <fire><direction type="aim">-7</direction><speed>2.2 + $rank * 2</speed><bullet/></fire>
      <fire><direction type="sequence">14</direction><speed type="sequence">0</speed><bullet/></fire>
      <wait>100 - $rank * 50</wait>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Wheels of keys, each a shank with a bit at its end. The wheel turns a notch at a time. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">$rand * 360</direction><speed>1.9 + $rank * 1</speed><bullet/></fire>
    <repeat><times>99</times><action>
      <repeat><times>6 + $rank * 11 - $rank * 11 % 1</times><action>
        <actionRef label="key"><param>6 + $rank * 11 - $rank * 11 % 1</param></actionRef>
      </action></repeat>
      <fire><direction type="sequence">17</direction><speed type="sequence">0</speed><bullet/></fire>
      <wait>60 - $rank * 36</wait>
    </action></repeat>
  </action>
  <!-- One of $1 keys. -->
  <action label="key">
    <fire><direction type="sequence">360 / $1 - 8</direction><speed>1.7 + $rank * 1.5</speed><bulletRef label="bow"/></fire>
    <repeat><times>4</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.13</speed><bullet/></fire>
    </action></repeat>
    <fire><direction type="sequence">4</direction><speed type="sequence">0</speed><bullet/></fire>
    <fire><direction type="sequence">0</direction><speed type="sequence">-0.2</speed><bullet/></fire>
    <fire><direction type="sequence">4</direction><speed type="sequence">0</speed><bullet/></fire>
    <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet/></fire>
  </action>
  <bullet label="bow"/>
</bulletml>

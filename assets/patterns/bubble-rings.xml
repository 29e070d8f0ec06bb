<?xml version="1.0" encoding="UTF-8"?>
<!-- Rings of bubbles, and an aimed pearl to keep the ship moving. -->
<bulletml type="vertical">
  <action label="top-rings">
    <repeat><times>9</times><action>
      <wait>8</wait>
      <actionRef label="ring"><param>18 + $rank * 22</param><param>1.7 + $rank</param><param>$rand * 360</param></actionRef>
      <wait>34 - $rank * 14</wait>
    </action></repeat>
  </action>
  <action label="top-pearls">
    <repeat><times>3</times><action>
      <wait>55</wait>
      <fire><direction type="aim">0</direction><speed>2.6 + $rank * 1.4</speed><bullet label="pearl"/></fire>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, from direction $3. -->
  <action label="ring">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

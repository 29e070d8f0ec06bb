<?xml version="1.0" encoding="UTF-8"?>
<!-- A fan of needles at the ship.
     Each bullet first leaps clear of the dial, so that it hides no tell. -->
<bulletml type="vertical">
  <action label="top">
    <wait>50</wait>
    <repeat><times>999</times><action>
      <actionRef label="fan"><param>3.4 + $rank * 1.4</param></actionRef>
      <wait>5</wait>
      <actionRef label="fan"><param>3.4 + $rank * 1.4</param></actionRef>
      <wait>120 - $rank * 60</wait>
    </action></repeat>
  </action>
  <action label="fan">
    <fire><direction type="aim">-28</direction><bulletRef label="needle"><param>$1</param></bulletRef></fire>
    <repeat><times>4</times><action>
      <fire><direction type="sequence">14</direction><bulletRef label="needle"><param>$1</param></bulletRef></fire>
    </action></repeat>
  </action>
  <bullet label="needle">
    <speed>18</speed>
    <action>
      <changeSpeed><speed>$1</speed><term>11</term></changeSpeed>
      <wait>11</wait>
    </action>
  </bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A file of needles at the ship on every second step, with more to its sides at higher ranks.
     Each bullet first leaps clear of the dial, so that it hides no tell. -->
<bulletml type="vertical">
  <action label="top">
    <wait>52</wait>
    <repeat><times>999</times><action>
      <actionRef label="file"><param>0</param></actionRef>
      <wait>40</wait>
      <actionRef label="file"><param>20 - $rank * 8</param></actionRef>
      <actionRef label="file"><param>$rank * 8 - 20</param></actionRef>
      <wait>40</wait>
    </action></repeat>
  </action>
  <action label="file">
    <fire><direction type="aim">$1</direction><bulletRef label="needle"><param>2.8 + $rank * 1.6</param></bulletRef></fire>
    <repeat><times>1 + $rank * 3</times><action>
      <fire><direction type="sequence">0</direction><bulletRef label="needle"><param>2.2 + $rank * 1.6 + $rand * 0.5</param></bulletRef></fire>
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

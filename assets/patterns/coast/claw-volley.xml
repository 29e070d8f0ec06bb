<?xml version="1.0" encoding="UTF-8"?>
<!-- A pincer of curved streams that closes below the claw, and aimed arrowheads. -->
<bulletml type="vertical">
  <action label="top-pincer">
    <repeat><times>4 + $rank * 16</times><action>
      <actionRef label="jaws"><param>42</param><param>62</param></actionRef>
      <actionRef label="jaws"><param>80</param><param>88</param></actionRef>
      <wait>7 - $rank * 2</wait>
    </action></repeat>
  </action>
  <action label="top-arrows">
    <wait>6</wait>
    <repeat><times>1 + $rank * 4</times><action>
      <fire><direction type="aim">0</direction><speed>2 + $rank * 3.3</speed><bullet/></fire>
      <wait>5</wait>
      <actionRef label="fan"><param>2</param><param>2 + $rank * 3.3</param><param>6</param></actionRef>
      <wait>5</wait>
      <actionRef label="fan"><param>2 + $rank * 3</param><param>2 + $rank * 3.3</param><param>12</param></actionRef>
      <wait>60 - $rank * 42</wait>
    </action></repeat>
  </action>
  <!-- A pair, $1 degrees to each side, that bends inward by $2. -->
  <action label="jaws">
    <fire><direction type="absolute">180 + $1</direction><speed>1.8 + $rank * 1.7</speed><bulletRef label="jaw"><param>-$2</param></bulletRef></fire>
    <fire><direction type="absolute">180 - $1</direction><speed>1.8 + $rank * 1.7</speed><bulletRef label="jaw"><param>$2</param></bulletRef></fire>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on the ship. -->
  <action label="fan">
    <fire><direction type="aim">-$3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
  <bullet label="jaw"><action>
    <changeDirection><direction type="relative">$1</direction><term>110</term></changeDirection>
  </action></bullet>
</bulletml>

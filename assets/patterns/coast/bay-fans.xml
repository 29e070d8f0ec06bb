<?xml version="1.0" encoding="UTF-8"?>
<!-- A fixed comb of long teeth, and an aimed fan through it. -->
<bulletml type="vertical">
  <action label="top">
    <wait>4</wait>
    <repeat><times>1 + $rank * 3.6</times><action>
      <repeat><times>3 + $rank * 2</times><action>
        <actionRef label="comb"><param>5 + $rank * 12</param><param>1.6 + $rank * 1.8</param><param>27 - $rank * 17</param></actionRef>
        <wait>5</wait>
      </action></repeat>
      <wait>14</wait>
      <actionRef label="fan"><param>1 + $rank * 8</param><param>2 + $rank * 3.4</param><param>13</param></actionRef>
      <wait>34 - $rank * 12</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred straight down. -->
  <action label="comb">
    <fire><direction type="absolute">180 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2 + 6</speed><bulletRef label="leaping"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bulletRef label="leaping"/></fire>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on the ship. -->
  <action label="fan">
    <fire><direction type="aim">-$3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet label="dart"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet label="dart"/></fire>
    </action></repeat>
  </action>
  <!-- Fired 6 too fast, so that it clears the weak point at once. -->
  <bullet label="leaping"><action>
    <changeSpeed><speed type="relative">-6</speed><term>10</term></changeSpeed>
  </action></bullet>
</bulletml>

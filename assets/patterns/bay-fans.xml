<?xml version="1.0" encoding="UTF-8"?>
<!-- Once the shutter is up: fans, aimed and offset by turns. -->
<bulletml type="vertical">
  <action label="top">
    <wait>34</wait>
    <repeat><times>2 + $rank * 1.6</times><action>
      <actionRef label="fan"><param>6 + $rank * 8</param><param>2.2 + $rank</param><param>17 - $rank * 6</param><param>0</param></actionRef>
      <wait>7</wait>
      <actionRef label="fan"><param>6 + $rank * 8</param><param>2.2 + $rank</param><param>17 - $rank * 6</param><param>0</param></actionRef>
      <wait>24 - $rank * 10</wait>
      <actionRef label="fan"><param>7 + $rank * 8</param><param>1.8 + $rank</param><param>17 - $rank * 6</param><param>0</param></actionRef>
      <wait>26 - $rank * 12</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on $4. -->
  <action label="fan">
    <fire><direction type="aim">$4 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

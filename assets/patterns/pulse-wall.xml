<?xml version="1.0" encoding="UTF-8"?>
<!-- Walls of pulses, with gaps that open as they shrink. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="fan"><param>8 + $rank * 6</param><param>1.5 + $rank * 0.6</param><param>21 - $rank * 7</param><param>180</param></actionRef>
    <wait>72</wait>
    <actionRef label="fan"><param>7 + $rank * 6</param><param>1.5 + $rank * 0.6</param><param>21 - $rank * 7</param><param>180</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on $4. -->
  <action label="fan">
    <fire><direction type="absolute">$4 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

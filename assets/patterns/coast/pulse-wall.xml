<?xml version="1.0" encoding="UTF-8"?>
<!-- Walls of pulses, with gaps that open as they shrink. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="fan"><param>8 + $rank * 7</param><param>1.5 + $rank * 0.6</param><param>22 - $rank * 9</param></actionRef>
    <wait>66</wait>
    <actionRef label="fan"><param>7 + $rank * 7</param><param>1.5 + $rank * 0.6</param><param>22 - $rank * 9</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred straight down. -->
  <action label="fan">
    <fire><direction type="absolute">180 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2 + 8</speed><bulletRef label="leaping"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bulletRef label="leaping"/></fire>
    </action></repeat>
  </action>
  <!-- Fired 8 too fast, so that it clears the weak point at once. -->
  <bullet label="leaping"><action>
    <changeSpeed><speed type="relative">-8</speed><term>10</term></changeSpeed>
  </action></bullet>
</bulletml>

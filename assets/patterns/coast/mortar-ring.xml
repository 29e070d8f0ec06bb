<?xml version="1.0" encoding="UTF-8"?>
<!-- A slow ring. -->
<bulletml type="vertical">
  <action label="top">
    <wait>2</wait>
    <actionRef label="ring"><param>7 + $rank * 22</param><param>1.4 + $rank * 0.9</param><param>$rand * 360</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, from direction $3. -->
  <action label="ring">
    <fire><direction type="absolute">$3</direction><speed>$2 + 4</speed><bulletRef label="leaping"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bulletRef label="leaping"/></fire>
    </action></repeat>
  </action>
  <!-- Fired 4 too fast, so that it clears the weak point at once. -->
  <bullet label="leaping"><action>
    <changeSpeed><speed type="relative">-4</speed><term>10</term></changeSpeed>
  </action></bullet>
</bulletml>

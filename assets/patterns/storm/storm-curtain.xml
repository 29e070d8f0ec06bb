<?xml version="1.0" encoding="UTF-8"?>
<!-- Folds of petals too close to slip between: cut them, or go round. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>2</times><action>
      <repeat><times>1 + $rank * 4</times><action>
        <actionRef label="fan"><param>4 + $rank * 18</param><param>1.35 + $rank * $rank * 1.5</param><param>5.2 - $rank * 1.6</param><param>172</param></actionRef>
        <wait>8</wait>
      </action></repeat>
      <wait>56 - $rank * 30</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on $4. -->
  <action label="fan">
    <fire><direction type="absolute">$4 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

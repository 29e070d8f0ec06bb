<?xml version="1.0" encoding="UTF-8"?>
<!-- Three arms of petals that wheel and curl. -->
<bulletml type="vertical">
  <action label="top">
    <wait>4</wait>
    <fire><direction type="absolute">90</direction><speed>1.5 + $rank * $rank * 1.9</speed><bulletRef label="curl"></bulletRef></fire>
    <repeat><times>14 + $rank * 30</times><action>
      <repeat><times>3</times><action>
        <fire><direction type="sequence">123 + (1 - $rank) * 2</direction><speed type="sequence">0</speed><bulletRef label="curl"></bulletRef></fire>
      </action></repeat>
      <wait>6 - $rank * 4</wait>
    </action></repeat>
  </action>
  <bullet label="curl"><action>
    <changeDirection><direction type="sequence">-0.36</direction><term>190</term></changeDirection>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Ribbons of wind, which are thrown wide and curl back across the field. -->
<bulletml type="vertical">
  <action label="top">
    <wait>6</wait>
    <fire><direction type="absolute">115</direction><speed>2.2 + $rank * 2</speed><bulletRef label="curl"/></fire>
    <repeat><times>2 + $rank * 11</times><action>
      <wait>4</wait>
      <fire><direction type="sequence">24 - $rank * 19</direction><speed type="sequence">0</speed><bulletRef label="curl"/></fire>
    </action></repeat>
  </action>
  <bullet label="curl"><action>
    <changeDirection><direction type="sequence">0.2 + $rank * 0.4</direction><term>120</term></changeDirection>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Ribbons of wind, which are thrown wide and curl back across the field. -->
<bulletml type="vertical">
  <action label="top">
    <wait>6</wait>
    <fire><direction type="absolute">95</direction><speed>2.6 + $rank * 1.6</speed><bulletRef label="curl"/></fire>
    <repeat><times>3 + $rank * 6</times><action>
      <wait>5</wait>
      <fire><direction type="sequence">24 - $rank * 14</direction><speed type="sequence">0</speed><bulletRef label="curl"/></fire>
    </action></repeat>
  </action>
  <bullet label="curl"><action>
    <changeDirection><direction type="sequence">0.8</direction><term>64</term></changeDirection>
  </action></bullet>
</bulletml>

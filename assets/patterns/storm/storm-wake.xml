<?xml version="1.0" encoding="UTF-8"?>
<!-- A vortex off a wing tip, which streams back down the field. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>5 + $rank * 10</times><action>
      <fire><direction type="absolute">200 + $rand * 10</direction><speed>2.4 + $rank * 1.6</speed><bulletRef label="curl"/></fire>
      <fire><direction type="absolute">170 + $rand * 10</direction><speed>2.8 + $rank * 1.6</speed><bulletRef label="curl"/></fire>
      <wait>14 - $rank * 9</wait>
    </action></repeat>
  </action>
  <bullet label="curl"><action>
    <changeDirection><direction type="sequence">-0.3</direction><term>70</term></changeDirection>
  </action></bullet>
</bulletml>

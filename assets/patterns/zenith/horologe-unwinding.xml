<?xml version="1.0" encoding="UTF-8"?>
<!-- A spiral that turns against the clock.
     Each bullet first leaps clear of the dial, so that it hides no tell. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">0</direction><bulletRef label="coil"/></fire>
    <repeat><times>9999</times><action>
      <repeat><times>4</times><action>
        <fire><direction type="sequence">72</direction><bulletRef label="coil"/></fire>
      </action></repeat>
      <wait>13 - $rank * 6</wait>
      <fire><direction type="sequence">72 - 7</direction><bulletRef label="coil"/></fire>
    </action></repeat>
  </action>
  <bullet label="coil">
    <speed>18</speed>
    <action>
      <changeSpeed><speed>1.7</speed><term>11</term></changeSpeed>
      <wait>11</wait>
      <changeDirection><direction type="relative">-30</direction><term>90</term></changeDirection>
    </action>
  </bullet>
</bulletml>

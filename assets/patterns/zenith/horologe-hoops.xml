<?xml version="1.0" encoding="UTF-8"?>
<!-- A slow ring, now and then.
     Each bullet first leaps clear of the dial, so that it hides no tell. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <wait>150 - $rank * 70</wait>
      <fire><direction type="absolute">$rand * 20</direction><bulletRef label="hoop"/></fire>
      <repeat><times>35</times><action>
        <fire><direction type="sequence">10</direction><bulletRef label="hoop"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
  <bullet label="hoop">
    <speed>18</speed>
    <action>
      <changeSpeed><speed>1.4</speed><term>11</term></changeSpeed>
      <wait>11</wait>
    </action>
  </bullet>
</bulletml>

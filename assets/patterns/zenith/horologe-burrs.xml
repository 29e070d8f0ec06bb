<?xml version="1.0" encoding="UTF-8"?>
<!-- A fan of slow burrs, to be batted back.
     Each bullet first leaps clear of the dial, so that it hides no tell. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <wait>30</wait>
      <fire><direction type="aim">-36</direction><bulletRef label="burr"/></fire>
      <repeat><times>4</times><action>
        <fire><direction type="sequence">18</direction><bulletRef label="burr"/></fire>
      </action></repeat>
      <wait>150</wait>
    </action></repeat>
  </action>
  <bullet label="burr">
    <speed>18</speed>
    <action>
      <changeSpeed><speed>1.8</speed><term>11</term></changeSpeed>
      <wait>11</wait>
    </action>
  </bullet>
</bulletml>

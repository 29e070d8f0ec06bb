<?xml version="1.0" encoding="UTF-8"?>
<!-- Slugs shaken from a breaching ring. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <wait>10 + $rand * (150 - $rank * 120)</wait>
      <fire><direction type="absolute">165 + $rand * 30</direction><speed>0.4</speed><bulletRef label="drop"/></fire>
      <repeat><times>1 + $rank * 3</times><action>
        <wait>7</wait>
        <fire><direction type="sequence">0</direction><speed type="sequence">0</speed><bulletRef label="drop"/></fire>
      </action></repeat>
      <wait>70 - $rank * 40</wait>
    </action></repeat>
  </action>
  <bullet label="drop"><action>
    <changeSpeed><speed>1.9 + $rank * 1.2</speed><term>70</term></changeSpeed>
  </action></bullet>
</bulletml>

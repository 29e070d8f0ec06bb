<?xml version="1.0" encoding="UTF-8"?>
<!-- Darts that roll out to the side and then turn in on the ship. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <repeat><times>2 + $rank * 2</times><action>
        <fire><direction type="absolute">130</direction><speed>3</speed><bulletRef label="rolling"/></fire>
        <fire><direction type="absolute">230</direction><speed>3</speed><bulletRef label="rolling"/></fire>
        <wait>7</wait>
      </action></repeat>
      <wait>130 - $rank * 80</wait>
    </action></repeat>
  </action>
  <bullet label="rolling"><action>
    <changeSpeed><speed>0.4</speed><term>50</term></changeSpeed>
    <wait>50</wait>
    <changeDirection><direction type="aim">0</direction><term>1</term></changeDirection>
    <changeSpeed><speed>2.2 + $rank * 2.2</speed><term>30</term></changeSpeed>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Stars that leave fast, then sink slowly between the beams. -->
<bulletml type="vertical">
  <action label="top">
    <wait>36</wait>
    <repeat><times>99</times><action>
      <fire><direction type="absolute">125 + $rand * 110</direction><speed>3.6 + $rank</speed><bulletRef label="sinking"/></fire>
      <wait>7 - $rank * 4</wait>
    </action></repeat>
  </action>
  <action label="top-aimed">
    <repeat><times>3</times><action>
      <wait>66</wait>
      <fire><direction type="aim">0</direction><speed>2.4 + $rank</speed><bullet/></fire>
    </action></repeat>
  </action>
  <bullet label="sinking"><action>
    <changeSpeed><speed>1.3 + $rank * 0.6</speed><term>40</term></changeSpeed>
    <changeDirection><direction type="absolute">172 + $rand * 16</direction><term>60</term></changeDirection>
  </action></bullet>
</bulletml>

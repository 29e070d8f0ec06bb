<?xml version="1.0" encoding="UTF-8"?>
<!-- The fans that the flippers throw as they snap shut, each faster than the last. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">180 - (24 - $rank * 13) * ((5 + $rank * 9 - $rank * 9 % 1) - 1) / 2</direction><speed>1.6 + $rank * 1.5</speed><bullet/></fire>
    <repeat><times>(5 + $rank * 9 - $rank * 9 % 1) - 1</times><action>
      <fire><direction type="sequence">24 - $rank * 13</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
    <wait>8</wait>
    <fire><direction type="absolute">180 - (24 - $rank * 13) * ((4 + $rank * 9 - $rank * 9 % 1) - 1) / 2</direction><speed>2 + $rank * 1.8</speed><bullet/></fire>
    <repeat><times>(4 + $rank * 9 - $rank * 9 % 1) - 1</times><action>
      <fire><direction type="sequence">24 - $rank * 13</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

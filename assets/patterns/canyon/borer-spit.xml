<?xml version="1.0" encoding="UTF-8"?>
<!-- An aimed string from the drill. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>2 + $rank * 0.8</speed><bullet/></fire>
    <repeat><times>1 + $rank * 4</times><action>
      <wait>3</wait>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

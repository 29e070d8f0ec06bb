<?xml version="1.0" encoding="UTF-8"?>
<!-- A spiral of three arms. Each bullet leaves a little more than a third of a turn after the one before. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <repeat><times>3</times><action>
        <fire><direction type="sequence">124.5</direction><speed>1.6 + $rank * 1.2</speed><bullet/></fire>
      </action></repeat>
      <wait>12 - $rank * 8</wait>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Clods flung off a sweeping wheel, in ribs that fan out with the boom. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>4 + $rank * 5</times><action>
      <fire><direction type="relative">-12</direction><speed>1.4 + $rank * 0.7</speed><bullet/></fire>
      <repeat><times>2 + $rank * 3</times><action>
        <fire><direction type="sequence">9</direction><speed type="sequence">0.2</speed><bullet/></fire>
      </action></repeat>
      <wait>14 - $rank * 8</wait>
    </action></repeat>
  </action>
</bulletml>

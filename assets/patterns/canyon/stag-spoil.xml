<?xml version="1.0" encoding="UTF-8"?>
<!-- Clods flung off a sweeping wheel, in ribs that fan out with the boom. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>4 + $rank * 5</times><action>
      <fire><direction type="relative">0</direction><speed>1.5 + $rank * 1.3</speed><bullet/></fire>
      <repeat><times>2 + $rank * 4</times><action>
        <fire><direction type="sequence">13</direction><speed type="sequence">0.22</speed><bullet/></fire>
      </action></repeat>
      <wait>14 - $rank * 8</wait>
    </action></repeat>
  </action>
</bulletml>

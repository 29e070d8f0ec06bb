<?xml version="1.0" encoding="UTF-8"?>
<!-- Shards flung off a sweeping wheel, in ribs that fan out with the boom. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>4 + $rank * 5</times><action>
      <fire><direction type="relative">-12</direction><speed>1.5 + $rank * 0.6</speed><bullet/></fire>
      <repeat><times>1 + $rank * 4</times><action>
        <fire><direction type="sequence">9</direction><speed type="sequence">0.22</speed><bullet/></fire>
      </action></repeat>
      <wait>15 - $rank * 8.5</wait>
    </action></repeat>
  </action>
</bulletml>

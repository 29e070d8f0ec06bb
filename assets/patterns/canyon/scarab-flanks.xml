<?xml version="1.0" encoding="UTF-8"?>
<!-- Slugs to both sides of the salvo, which make walls worth hiding behind. -->
<bulletml type="vertical">
  <action label="top">
    <wait>14</wait>
    <repeat><times>1 + $rank * 2</times><action>
      <fire><direction type="aim">-22</direction><speed>1.6 + $rank</speed><bullet/></fire>
      <fire><direction type="aim">22</direction><speed>1.6 + $rank</speed><bullet/></fire>
      <wait>7</wait>
    </action></repeat>
  </action>
</bulletml>

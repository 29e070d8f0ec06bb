<?xml version="1.0" encoding="UTF-8"?>
<!-- Slugs to both sides of the salvo, which make walls worth hiding behind. -->
<bulletml type="vertical">
  <action label="top">
    <wait>8</wait>
    <repeat><times>1 + $rank * 3</times><action>
      <fire><direction type="aim">-17</direction><speed>2.2 + $rank * 1.2</speed><bullet/></fire>
      <fire><direction type="aim">17</direction><speed>2.2 + $rank * 1.2</speed><bullet/></fire>
      <wait>7</wait>
    </action></repeat>
  </action>
</bulletml>

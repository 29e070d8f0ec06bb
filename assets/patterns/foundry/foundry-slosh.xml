<?xml version="1.0" encoding="UTF-8"?>
<!-- Waves of slag that slop over the lip, whichever way the table leans. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <wait>40 - $rank * 18</wait>
      <fire><direction type="relative">-66 + $rand * 12</direction><speed>1.7 + $rank * 1.8</speed><bullet/></fire>
      <repeat><times>6 + $rank * 7</times><action>
        <fire><direction type="sequence">20 / (1 + $rank * 1.1)</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>70 - $rank * 60</wait>
    </action></repeat>
  </action>
</bulletml>

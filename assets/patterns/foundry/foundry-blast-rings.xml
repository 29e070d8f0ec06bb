<?xml version="1.0" encoding="UTF-8"?>
<!-- Rings that turn. With their mirror image they weave a net. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <wait>30</wait>
      <fire><direction type="absolute">$rand * 360</direction><speed>1.5 + $rank * 1.8</speed><bulletRef label="turning"/></fire>
      <repeat><times>(12 + $rank * 27 - $rank * 27 % 1) - 1</times><action>
        <fire><direction type="sequence">360 / (12 + $rank * 27 - $rank * 27 % 1)</direction><speed type="sequence">0</speed><bulletRef label="turning"/></fire>
      </action></repeat>
      <wait>62 - $rank * 44</wait>
    </action></repeat>
  </action>
  <bullet label="turning"><action>
    <changeDirection><direction type="relative">-40</direction><term>120</term></changeDirection>
  </action></bullet>
</bulletml>

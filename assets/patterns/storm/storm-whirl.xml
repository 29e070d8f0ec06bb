<?xml version="1.0" encoding="UTF-8"?>
<!-- The whirl that a spinning kick leaves behind it. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>1 + $rank * 3.4</times><action>
      <fire><direction type="absolute">$rand * 360</direction><speed>2.3 + $rank * 1.4</speed><bulletRef label="curl"/></fire>
      <repeat><times>8 + $rank * 7 - 1</times><action>
        <fire><direction type="sequence">360 / (8 + $rank * 7 - (8 + $rank * 7) % 1)</direction><speed type="sequence">0</speed><bulletRef label="curl"/></fire>
      </action></repeat>
      <wait>20</wait>
    </action></repeat>
  </action>
  <bullet label="curl"><action>
    <changeDirection><direction type="sequence">-0.8</direction><term>70</term></changeDirection>
  </action></bullet>
</bulletml>

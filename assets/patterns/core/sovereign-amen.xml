<?xml version="1.0" encoding="UTF-8"?>
<!-- Ribbons of a spiral, which curl as they go. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">0</direction><speed>1.9 + $rank * 1.2</speed><bulletRef label="curl"/></fire>
    <repeat><times>99</times><action>
      <repeat><times>5 + $rank * 4</times><action>
        <repeat><times>4 + $rank * 6 - $rank * 6 % 1</times><action>
          <fire><direction type="sequence">363.4 / (4 + $rank * 6 - $rank * 6 % 1)</direction><speed type="sequence">0</speed><bulletRef label="curl"/></fire>
        </action></repeat>
        <wait>3</wait>
      </action></repeat>
      <wait>40 - $rank * 30</wait>
      <fire><direction type="sequence">19</direction><speed type="sequence">0</speed><bulletRef label="curl"/></fire>
    </action></repeat>
  </action>
  <bullet label="curl"><action>
    <changeDirection><direction type="relative">-30</direction><term>130</term></changeDirection>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Ribbons of a spiral, which leap out and then curl. A mirrored gun turns against it. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">0</direction><speed>5.5</speed><bulletRef label="curl"/></fire>
    <repeat><times>99</times><action>
      <repeat><times>4 + $rank * 4</times><action>
        <repeat><times>4 + $rank * 10 - $rank * 10 % 1</times><action>
          <fire><direction type="sequence">363.6 / (4 + $rank * 10 - $rank * 10 % 1)</direction><speed type="sequence">0</speed><bulletRef label="curl"/></fire>
        </action></repeat>
        <wait>3</wait>
      </action></repeat>
      <wait>44 - $rank * 38</wait>
      <fire><direction type="sequence">19</direction><speed type="sequence">0</speed><bulletRef label="curl"/></fire>
    </action></repeat>
  </action>
  <bullet label="curl"><action>
    <changeSpeed><speed>1.7 + $rank * 1.9</speed><term>22</term></changeSpeed>
    <changeDirection><direction type="relative">-30</direction><term>130</term></changeDirection>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Rings that halt, and open into two that pass through each other. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <fire><direction type="absolute">$rand * 360</direction><speed>9</speed><bulletRef label="halt"/></fire>
      <repeat><times>(9 + $rank * 24 - $rank * 24 % 1) - 1</times><action>
        <fire><direction type="sequence">360 / (9 + $rank * 24 - $rank * 24 % 1)</direction><speed type="sequence">0</speed><bulletRef label="halt"/></fire>
      </action></repeat>
      <wait>76 - $rank * 44</wait>
    </action></repeat>
  </action>
  <bullet label="halt"><action>
    <changeSpeed><speed>0.4</speed><term>22</term></changeSpeed>
    <wait>26</wait>
    <repeat><times>2 + $rank * 2</times><action>
      <fire><direction type="relative">32</direction><speed>1.9 + $rank * 1.4</speed><bullet/></fire>
      <fire><direction type="relative">-32</direction><speed>1.9 + $rank * 1.4</speed><bullet/></fire>
      <wait>6</wait>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Rings that halt, and open into two that pass through each other. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <fire><direction type="absolute">$rand * 360</direction><speed>4</speed><bulletRef label="halt"/></fire>
      <repeat><times>10 + $rank * 14 - $rank * 14 % 1 - 1</times><action>
        <fire><direction type="sequence">360 / (10 + $rank * 14 - $rank * 14 % 1)</direction><speed type="sequence">0</speed><bulletRef label="halt"/></fire>
      </action></repeat>
      <wait>70 - $rank * 26</wait>
    </action></repeat>
  </action>
  <bullet label="halt"><action>
    <changeSpeed><speed>0.3</speed><term>36</term></changeSpeed>
    <wait>40</wait>
    <repeat><times>2 + $rank * 3</times><action>
      <fire><direction type="relative">42</direction><speed>1.6 + $rank * 1.1</speed><bullet/></fire>
      <fire><direction type="relative">-42</direction><speed>1.6 + $rank * 1.1</speed><bullet/></fire>
      <wait>7</wait>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>

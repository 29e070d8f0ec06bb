<?xml version="1.0" encoding="UTF-8"?>
<!-- Bars that spread across the field and drop. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <actionRef label="row"><param>$rand * 0.9</param></actionRef>
      <wait>110 - $rank * 80</wait>
    </action></repeat>
  </action>
  <action label="row">
    <fire><direction type="absolute">90</direction><speed>$1</speed><bulletRef label="bar"/></fire>
    <repeat><times>3 + $rank * 5 - $rank * 5 % 1</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">6 / (3 + $rank * 5 - $rank * 5 % 1)</speed><bulletRef label="bar"/></fire>
    </action></repeat>
    <fire><direction type="absolute">270</direction><speed>1.4 - $1</speed><bulletRef label="bar"/></fire>
    <repeat><times>3 + $rank * 5 - $rank * 5 % 1</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">6 / (3 + $rank * 5 - $rank * 5 % 1)</speed><bulletRef label="bar"/></fire>
    </action></repeat>
  </action>
  <bullet label="bar"><action>
    <wait>34</wait>
    <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
    <wait>6</wait>
    <repeat><times>3 + $rank * 2</times><action>
      <fire><direction type="absolute">180</direction><speed>2.2 + $rank * 2</speed><bullet/></fire>
      <wait>6</wait>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>

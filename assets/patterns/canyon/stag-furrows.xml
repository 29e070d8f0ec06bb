<?xml version="1.0" encoding="UTF-8"?>
<!-- Clods thrown out to both sides, which stop and then plough straight down in columns. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>3 + $rank * 3</times><action>
      <actionRef label="side"><param>90</param></actionRef>
      <actionRef label="side"><param>270</param></actionRef>
      <wait>20 - $rank * 9</wait>
    </action></repeat>
  </action>
  <action label="side">
    <fire><direction type="absolute">$1</direction><speed>3</speed><bulletRef label="furrow"/></fire>
    <repeat><times>3 + $rank * 3</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">4.6 - $rank * 2.2</speed><bulletRef label="furrow"/></fire>
    </action></repeat>
  </action>
  <bullet label="furrow"><action>
    <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
    <wait>34</wait>
    <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
    <changeSpeed><speed>2 + $rank * 1.2</speed><term>40</term></changeSpeed>
  </action></bullet>
</bulletml>

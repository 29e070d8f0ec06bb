<?xml version="1.0" encoding="UTF-8"?>
<!-- A clock of seeds that opens, hangs, and drifts off. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">0</direction><speed>3.4</speed><bulletRef label="seed"/></fire>
    <repeat><times>($rank * 24.01 - $rank * 24.01 % 1 + 12) - 1</times><action>
      <fire><direction type="sequence">360 / ($rank * 24.01 - $rank * 24.01 % 1 + 12)</direction><speed type="sequence">0</speed><bulletRef label="seed"/></fire>
    </action></repeat>
    <fire><direction type="absolute">9</direction><speed>2.2</speed><bulletRef label="seed"/></fire>
    <repeat><times>($rank * 18.01 - $rank * 18.01 % 1 + 6) - 1</times><action>
      <fire><direction type="sequence">360 / ($rank * 18.01 - $rank * 18.01 % 1 + 6)</direction><speed type="sequence">0</speed><bulletRef label="seed"/></fire>
    </action></repeat>
  </action>
  <bullet label="seed"><action>
    <changeSpeed><speed>0.1</speed><term>36</term></changeSpeed>
    <wait>40</wait>
    <changeDirection><direction type="relative">35</direction><term>1</term></changeDirection>
    <changeSpeed><speed>1.8 + $rank * 1.2</speed><term>50</term></changeSpeed>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A bare ring sheds shards, which are tossed up and fall. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <wait>20 + $rand * (190 - $rank * 120)</wait>
      <fire><direction type="absolute">-50 + $rand * 30</direction><speed>1.3</speed><bulletRef label="toss"/></fire>
      <repeat><times>1 + $rank * 2.9</times><action>
        <fire><direction type="sequence">26</direction><speed type="sequence">0</speed><bulletRef label="toss"/></fire>
      </action></repeat>
      <wait>90 - $rank * 40</wait>
    </action></repeat>
  </action>
  <bullet label="toss"><action>
    <accel><vertical type="absolute">3 + $rank * 0.8</vertical><term>90</term></accel>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Two spirals that cross. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">180</direction><speed>1.6 + $rank * $rank * 2.1</speed><bullet/></fire>
    <repeat><times>4 + $rank * 20</times><action>
      <fire><direction type="sequence">11</direction><speed type="sequence">0</speed><bullet/></fire>
      <repeat><times>4</times><action>
        <fire><direction type="sequence">72</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>24 - $rank * 21</wait>
    </action></repeat>
  </action>
  <action label="top-back">
    <fire><direction type="absolute">180</direction><speed>1.6 + $rank * $rank * 2.1</speed><bullet/></fire>
    <repeat><times>4 + $rank * 20</times><action>
      <fire><direction type="sequence">-11</direction><speed type="sequence">0</speed><bullet/></fire>
      <repeat><times>4</times><action>
        <fire><direction type="sequence">72</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>24 - $rank * 21</wait>
    </action></repeat>
  </action>
</bulletml>

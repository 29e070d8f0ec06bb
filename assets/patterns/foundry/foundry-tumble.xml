<?xml version="1.0" encoding="UTF-8"?>
<!-- A lock drops fans of pins, each over the gaps of the last. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>1 + $rank * 2</times><action>
      <fire><direction type="absolute">132</direction><speed>1.7 + $rank * 1.8</speed><bullet/></fire>
      <repeat><times>4</times><action>
        <fire><direction type="sequence">24</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>14</wait>
      <fire><direction type="absolute">144</direction><speed>1.7 + $rank * 1.8</speed><bullet/></fire>
      <repeat><times>3</times><action>
        <fire><direction type="sequence">24</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>14</wait>
    </action></repeat>
  </action>
</bulletml>

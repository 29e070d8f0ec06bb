<?xml version="1.0" encoding="UTF-8"?>
<!-- Slow rings, broken into twelve arcs. -->
<bulletml type="vertical">
  <action label="top">
    <wait>24</wait>
    <repeat><times>99</times><action>
      <fire><direction type="absolute">$rand * 360</direction><speed>1.6 + $rank * 0.6</speed><bullet/></fire>
      <repeat><times>12</times><action>
        <fire><direction type="sequence">17</direction><speed type="sequence">0</speed><bullet/></fire>
        <repeat><times>$rank * 7.01 - $rank * 7.01 % 1 + 2</times><action>
          <fire><direction type="sequence">13 / ($rank * 7.01 - $rank * 7.01 % 1 + 2)</direction><speed type="sequence">0</speed><bullet/></fire>
        </action></repeat>
      </action></repeat>
      <wait>110 - $rank * 60</wait>
    </action></repeat>
  </action>
</bulletml>

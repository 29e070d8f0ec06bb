<?xml version="1.0" encoding="UTF-8"?>
<!-- An arrowhead of grit, thrown at the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>4</wait>
    <fire><direction type="aim">0</direction><speed>2 + $rank * 1.3</speed><bullet/></fire>
    <repeat><times>1 + $rank * 3.5</times><action>
      <fire><direction type="sequence">7</direction><speed type="sequence">-0.18</speed><bullet/></fire>
    </action></repeat>
  </action>
  <action label="top-left">
    <wait>4</wait>
    <fire><direction type="aim">-7</direction><speed>1.82 + $rank * 1.3</speed><bullet/></fire>
    <repeat><times>$rank * 3.5</times><action>
      <fire><direction type="sequence">-7</direction><speed type="sequence">-0.18</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

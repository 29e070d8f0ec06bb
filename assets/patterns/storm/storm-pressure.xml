<?xml version="1.0" encoding="UTF-8"?>
<!-- The air that a punch pushes aside: a bow wave on each side of it. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">200</direction><speed>3 + $rank * $rank * 2.9</speed><bullet/></fire>
    <repeat><times>4 + $rank * 9</times><action>
      <fire><direction type="sequence">1 * (11 - $rank * 6)</direction><speed type="sequence">-0.24 + $rank * 0.1</speed><bullet/></fire>
    </action></repeat>
    <fire><direction type="absolute">160</direction><speed>3 + $rank * $rank * 2.9</speed><bullet/></fire>
    <repeat><times>4 + $rank * 9</times><action>
      <fire><direction type="sequence">-1 * (11 - $rank * 6)</direction><speed type="sequence">-0.24 + $rank * 0.1</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Dashed rays that bank off the sides. Two mirrors weave them into diamonds. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9</times><action>
      <repeat><times>$rank * 9.01 - $rank * 9.01 % 1 + 6</times><action>
        <fire><direction type="absolute">118</direction><speed>2.1 + $rank * 1.3</speed><bullet/></fire>
        <repeat><times>$rank * 3.01 - $rank * 3.01 % 1 + 2</times><action>
          <fire><direction type="sequence">52 / ($rank * 3.01 - $rank * 3.01 % 1 + 2)</direction><speed type="sequence">0</speed><bullet/></fire>
        </action></repeat>
        <wait>6 - $rank * 3</wait>
      </action></repeat>
      <wait>40 - $rank * 20</wait>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Aimed strings from the drill. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9</times><action>
      <wait>44 - $rank * 30</wait>
      <fire><direction type="aim">0</direction><speed>2.3 + $rank * 1.6</speed><bullet/></fire>
      <repeat><times>2 + $rank * 4</times><action>
        <wait>3</wait>
        <fire><direction type="sequence">$rand * 6 - 3</direction><speed type="sequence">0.2</speed><bullet/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>

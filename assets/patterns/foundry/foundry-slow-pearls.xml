<?xml version="1.0" encoding="UTF-8"?>
<!-- A heavy aimed pearl, with a wake of pellets. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <wait>130 - $rank * 40</wait>
      <fire><direction type="aim">0</direction><speed>2 + $rank * 2.2</speed><bullet/></fire>
      <fire><direction type="aim">-(7) * ((4 + $rank * 6 - $rank * 6 % 1) - 1) / 2</direction><speed>1.5 + $rank * 1.8</speed><bullet label="wake"/></fire>
      <repeat><times>(4 + $rank * 6 - $rank * 6 % 1) - 1</times><action>
        <fire><direction type="sequence">7</direction><speed type="sequence">0</speed><bullet label="wake"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>

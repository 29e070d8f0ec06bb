<?xml version="1.0" encoding="UTF-8"?>
<!-- Fast aimed forks, which keep the ship from settling under a window. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>2 + $rank * 4</times><action>
      <wait>64 - $rank * 40</wait>
      <fire><direction type="aim">-7</direction><speed>2.6 + $rank * 2.4</speed><bullet/></fire>
      <repeat><times>2</times><action>
        <fire><direction type="sequence">7</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>

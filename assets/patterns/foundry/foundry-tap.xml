<?xml version="1.0" encoding="UTF-8"?>
<!-- A tuyere pours a sheet of slag, then rests. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <repeat><times>3 + $rank * 4</times><action>
        <fire><direction type="absolute">168 + $rand * 24</direction><speed>0.7</speed><bulletRef label="falling"/></fire>
        <wait>7</wait>
      </action></repeat>
      <wait>70</wait>
    </action></repeat>
  </action>
  <bullet label="falling"><action>
    <changeSpeed><speed>2.3 + $rank * 2.5</speed><term>80</term></changeSpeed>
  </action></bullet>
</bulletml>

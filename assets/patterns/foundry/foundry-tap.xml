<?xml version="1.0" encoding="UTF-8"?>
<!-- A tuyere pours a sheet of slag, then rests. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>3 + $rank * 4</times><action>
      <fire><direction type="absolute">174 + $rand * 12 - (9) * ((2 + $rank * 1.6 - $rank * 1.6 % 1) - 1) / 2</direction><speed>0.7</speed><bulletRef label="falling"/></fire>
      <repeat><times>(2 + $rank * 1.6 - $rank * 1.6 % 1) - 1</times><action>
        <fire><direction type="sequence">9</direction><speed type="sequence">0</speed><bulletRef label="falling"/></fire>
      </action></repeat>
      <wait>11 - $rank * 4</wait>
    </action></repeat>
  </action>
  <bullet label="falling"><action>
    <changeSpeed><speed>2.3 + $rank * 1.8</speed><term>80</term></changeSpeed>
  </action></bullet>
</bulletml>

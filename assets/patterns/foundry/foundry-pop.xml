<?xml version="1.0" encoding="UTF-8"?>
<!-- A bumper kicks out a ring, which slows at once. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>4.5</speed><bulletRef label="popped"/></fire>
    <repeat><times>(9 + $rank * 20 - $rank * 20 % 1) - 1</times><action>
      <fire><direction type="sequence">360 / (9 + $rank * 20 - $rank * 20 % 1)</direction><speed type="sequence">0</speed><bulletRef label="popped"/></fire>
    </action></repeat>
  </action>
  <bullet label="popped"><action>
    <changeSpeed><speed>1.5 + $rank * 1.8</speed><term>18</term></changeSpeed>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Feathers thrown outward in a wing, which the wind bends back in. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>2 + $rank * 4</times><action>
      <fire><direction type="absolute">112</direction><speed>1.7 + $rank * $rank * 1.7</speed><bulletRef label="blown"></bulletRef></fire>
      <repeat><times>5 + $rank * 5</times><action>
        <fire><direction type="sequence">19 - $rank * 8</direction><speed type="sequence">0.11</speed><bulletRef label="blown"></bulletRef></fire>
      </action></repeat>
      <wait>6</wait>
    </action></repeat>
  </action>
  <bullet label="blown"><action>
    <wait>14</wait>
    <changeDirection><direction type="sequence">0.28</direction><term>150</term></changeDirection>
  </action></bullet>
</bulletml>

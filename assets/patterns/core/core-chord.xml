<?xml version="1.0" encoding="UTF-8"?>
<!-- The middle voice: slow, wide chords. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <wait>20</wait>
      <fire><direction type="aim">0 - (24 - $rank * 15) * (5 + $rank * 8 - $rank * 8 % 1 - 1) / 2</direction><speed>1.4 + $rank * 1.7</speed><bullet/></fire>
      <repeat><times>5 + $rank * 8 - $rank * 8 % 1 - 1</times><action>
        <fire><direction type="sequence">(24 - $rank * 15)</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>84 - $rank * 64</wait>
    </action></repeat>
  </action>
</bulletml>

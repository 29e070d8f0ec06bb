<?xml version="1.0" encoding="UTF-8"?>
<!-- A slow aimed fan from under the mask. -->
<bulletml type="vertical">
  <action label="top">
    <wait>4</wait>
    <fire><direction type="aim">-(20) * ((2 + $rank * 3.2 - $rank * 3.2 % 1) - 1) / 2</direction><speed>1.8 + $rank * 2.2</speed><bullet/></fire>
    <repeat><times>(2 + $rank * 3.2 - $rank * 3.2 % 1) - 1</times><action>
      <fire><direction type="sequence">20</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

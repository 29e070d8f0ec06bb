<?xml version="1.0" encoding="UTF-8"?>
<!-- A late pair of rivets, either side of the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>75 + $rand * 20</wait>
    <fire><direction type="aim">-(26) * (2 - 1) / 2</direction><speed>2 + $rank * 2.2</speed><bullet/></fire>
    <repeat><times>2 - 1</times><action>
      <fire><direction type="sequence">26</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

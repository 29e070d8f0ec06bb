<?xml version="1.0" encoding="UTF-8"?>
<!-- A pawn takes on the diagonals: one shot to each side of the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>24 + $rand * 30</wait>
    <fire><direction type="aim">-13</direction><speed>2.2 + $rank * 1.6</speed><bullet/></fire>
    <fire><direction type="aim">13</direction><speed>2.2 + $rank * 1.6</speed><bullet/></fire>
  </action>
</bulletml>

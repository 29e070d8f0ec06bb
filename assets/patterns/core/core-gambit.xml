<?xml version="1.0" encoding="UTF-8"?>
<!-- A pawn takes on the diagonals: one shot to each side of the ship. -->
<bulletml type="vertical">
  <action label="top">
    <wait>16 + $rand * 24</wait>
    <fire><direction type="aim">-10</direction><speed>2.2 + $rank * 2.2</speed><bullet/></fire>
    <fire><direction type="aim">10</direction><speed>2.2 + $rank * 2.2</speed><bullet/></fire>
  </action>
</bulletml>

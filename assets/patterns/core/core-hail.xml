<?xml version="1.0" encoding="UTF-8"?>
<!-- Darts scattered round the ship, at uneven speeds. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <wait>20 - $rank * 17</wait>
      <fire><direction type="aim">$rand * 44 - 22</direction><speed>2.6 + $rank * 1.4 + $rand * 1.4</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

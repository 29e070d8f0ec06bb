<?xml version="1.0" encoding="UTF-8"?>
<!-- A wide scatter of beads at many speeds, for Insane. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>16</times><action>
      <fire><direction type="aim">$rand * 90 - 45</direction><speed>1.7 + $rand * 1.5</speed><bullet/></fire>
      <fire><direction type="aim">$rand * 50 - 25</direction><speed>1.7 + $rand * 1.5</speed><bullet/></fire>
      <wait>2</wait>
    </action></repeat>
  </action>
</bulletml>

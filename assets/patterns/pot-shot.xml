<?xml version="1.0" encoding="UTF-8"?>
<!-- An aimed shot now and then. -->
<bulletml type="vertical">
  <action label="top">
    <wait>35 + $rand * 45</wait>
    <repeat><times>1 + $rank * 3</times><action>
      <fire><direction type="aim">$rand * 6 - 3</direction><speed>2.3 + $rank * 1.7</speed><bullet/></fire>
      <wait>95 - $rank * 55</wait>
    </action></repeat>
  </action>
</bulletml>

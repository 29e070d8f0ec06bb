<?xml version="1.0" encoding="UTF-8"?>
<!-- An aimed quill, and at the higher ranks a spray of them on its tail. -->
<bulletml type="vertical">
  <action label="top">
    <wait>24 + $rand * 30</wait>
    <fire><direction type="aim">0</direction><speed>2.4 + $rank * 2.6</speed><bullet/></fire>
    <wait>70 - $rank * 60</wait>
    <repeat><times>1 + $rank * 3.6</times><action>
      <fire><direction type="aim">$rand * 30 - 15</direction><speed>2.2 + $rank * 2 + $rand</speed><bullet/></fire>
      <wait>3</wait>
    </action></repeat>
  </action>
</bulletml>

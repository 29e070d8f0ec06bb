<?xml version="1.0" encoding="UTF-8"?>
<!-- Slow bombs straight down, which leave a row with wide gaps. -->
<bulletml type="vertical">
  <action label="top">
    <wait>10 + $rand * 30</wait>
    <repeat><times>9</times><action>
      <fire><direction type="absolute">180</direction><speed>0.6</speed><bulletRef label="falling"/></fire>
      <wait>84 - $rank * 62</wait>
    </action></repeat>
  </action>
  <bullet label="falling"><action>
    <changeSpeed><speed>1.9 + $rank * 1.2</speed><term>70</term></changeSpeed>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A short aimed line. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>20</times><action>
      <wait>70 + $rand * 50</wait>
      <fire><direction type="aim">0</direction><speed>2.8 + $rank * 2.6</speed><bullet/></fire>
      <repeat><times>$rank * 2.01 - $rank * 2.01 % 1 + 1</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.25</speed><bullet/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>

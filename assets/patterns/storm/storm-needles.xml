<?xml version="1.0" encoding="UTF-8"?>
<!-- A short aimed string. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>3</times><action>
      <wait>30</wait>
      <fire><direction type="aim">0</direction><speed>2.2 + $rank * $rank * 2.1</speed><bullet/></fire>
      <repeat><times>1 + $rank * 3</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.28</speed><bullet/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>

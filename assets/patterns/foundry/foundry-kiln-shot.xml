<?xml version="1.0" encoding="UTF-8"?>
<!-- Aimed nuts in a line, each faster than the last. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.8 + $rank * 2.2</speed><bullet/></fire>
    <repeat><times>1 + $rank * 3</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.3</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

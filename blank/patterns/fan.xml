<?xml version="1.0" encoding="UTF-8"?>
<!-- Three fans of five. A `sequence` direction is measured from the bullet before. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>3</times><action>
      <fire><direction type="aim">-36</direction><speed>1.8 + $rank * 1.6</speed><bullet/></fire>
      <repeat><times>4</times><action>
        <fire><direction type="sequence">18</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>80 - $rank * 30</wait>
    </action></repeat>
  </action>
</bulletml>

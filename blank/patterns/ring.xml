<?xml version="1.0" encoding="UTF-8"?>
<!-- Rings of 20. The 360 degrees of each are shared among its bullets. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <fire><direction type="absolute">$rand * 360</direction><speed>1.5 + $rank * 1.3</speed><bullet/></fire>
      <repeat><times>19</times><action>
        <fire><direction type="sequence">360 / 20</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>75 - $rank * 50</wait>
    </action></repeat>
  </action>
</bulletml>

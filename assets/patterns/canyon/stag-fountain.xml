<?xml version="1.0" encoding="UTF-8"?>
<!-- Tailings thrown up from a fan, which arch over and rain down. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <fire><direction type="absolute">-10</direction><speed>2.1</speed><bulletRef label="arch"/></fire>
      <repeat><times>4 + $rank * 7</times><action>
        <wait>12 - $rank * 7</wait>
        <fire><direction type="sequence">70 / (4 + $rank * 7)</direction><speed type="sequence">0</speed><bulletRef label="arch"/></fire>
      </action></repeat>
      <wait>26 - $rank * 16</wait>
    </action></repeat>
  </action>
  <bullet label="arch"><action>
    <accel><vertical type="absolute">3.6 + $rank * 0.9</vertical><term>80</term></accel>
  </action></bullet>
</bulletml>

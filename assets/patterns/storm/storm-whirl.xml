<?xml version="1.0" encoding="UTF-8"?>
<!-- The whirl that a spinning kick leaves behind it. It waits for the window, so as not to hide it. -->
<bulletml type="vertical">
  <action label="top">
    <wait>24</wait>
    <repeat><times>1 + $rank * 3.4</times><action>
      <fire><direction type="absolute">$rand * 360</direction><speed>2 + $rank * 1.6</speed><bulletRef label="curl"/></fire>
      <repeat><times>6 + $rank * 14 - 1</times><action>
        <fire><direction type="sequence">360 / (6 + $rank * 14 - (6 + $rank * 14) % 1)</direction><speed type="sequence">0</speed><bulletRef label="curl"/></fire>
      </action></repeat>
      <wait>20</wait>
    </action></repeat>
  </action>
  <bullet label="curl"><action>
    <changeDirection><direction type="sequence">-0.2 - $rank * 0.35</direction><term>150</term></changeDirection>
  </action></bullet>
</bulletml>

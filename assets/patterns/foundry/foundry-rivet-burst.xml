<?xml version="1.0" encoding="UTF-8"?>
<!-- One aimed rivet, which grows to a burst of three. -->
<bulletml type="vertical">
  <action label="top">
    <wait>28 + $rand * 40</wait>
    <repeat><times>1 + $rank * 2.9</times><action>
      <fire><direction type="aim">0</direction><speed>2.3 + $rank * 3.4</speed><bullet/></fire>
      <wait>6</wait>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Short aimed volleys of rivets. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <wait>110 - $rank * 70</wait>
      <fire><direction type="aim">0</direction><speed>2.4 + $rank * 2.7</speed><bullet/></fire>
      <repeat><times>1 + $rank * 2</times><action>
        <wait>5</wait>
        <fire><direction type="sequence">0</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>

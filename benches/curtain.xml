<?xml version="1.0" encoding="UTF-8"?>
<!-- A dense, slow curtain for timing. One bullet in four runs an action of its own. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <repeat><times>12</times><action>
        <fire><direction type="sequence">7.6</direction><speed>1.5</speed><bullet>
          <action><changeDirection><direction type="relative">40</direction><term>200</term></changeDirection></action>
        </bullet></fire>
        <repeat><times>3</times><action>
          <fire><direction type="sequence">7.6</direction><speed>2 + $rand</speed><bullet/></fire>
        </action></repeat>
      </action></repeat>
      <wait>4</wait>
    </action></repeat>
  </action>
</bulletml>

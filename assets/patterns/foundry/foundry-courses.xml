<?xml version="1.0" encoding="UTF-8"?>
<!-- Bars of bullets laid like courses of bricks, each over the joints of the last. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <wait>62 - $rank * 26</wait>
      <fire><direction type="absolute">100</direction><speed>1.5 + $rank * 1.1</speed><bullet/></fire>
      <repeat><times>5</times><action>
        <repeat><times>3 + $rank * 3</times><action>
          <fire><direction type="sequence">3.2 - $rank * 0.7</direction><speed type="sequence">0</speed><bullet/></fire>
        </action></repeat>
        <fire><direction type="sequence">20.4 - $rank * 5.4</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>62 - $rank * 26</wait>
      <fire><direction type="absolute">115</direction><speed>1.5 + $rank * 1.1</speed><bullet/></fire>
      <repeat><times>5</times><action>
        <repeat><times>3 + $rank * 3</times><action>
          <fire><direction type="sequence">3.2 - $rank * 0.7</direction><speed type="sequence">0</speed><bullet/></fire>
        </action></repeat>
        <fire><direction type="sequence">20.4 - $rank * 5.4</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Three aimed lines of rivets. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">-20</direction><speed>2.2 + $rank * 2.2</speed><bullet/></fire>
    <repeat><times>1 + $rank * 2</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.25</speed><bullet/></fire>
    </action></repeat>
    <fire><direction type="aim">0</direction><speed>2.2 + $rank * 2.2</speed><bullet/></fire>
    <repeat><times>1 + $rank * 2</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.25</speed><bullet/></fire>
    </action></repeat>
    <fire><direction type="aim">20</direction><speed>2.2 + $rank * 2.2</speed><bullet/></fire>
    <repeat><times>1 + $rank * 2</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.25</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

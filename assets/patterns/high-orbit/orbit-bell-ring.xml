<?xml version="1.0" encoding="UTF-8"?>
<!-- A thin ring from the bell. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.7 + $rank * 0.5</speed><bullet/></fire>
    <repeat><times>($rank * 14.01 - $rank * 14.01 % 1 + 8) - 1</times><action>
      <fire><direction type="sequence">360 / ($rank * 14.01 - $rank * 14.01 % 1 + 8)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

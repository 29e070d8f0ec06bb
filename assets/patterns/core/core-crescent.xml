<?xml version="1.0" encoding="UTF-8"?>
<!-- A crescent thrown off a blade. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">0 - 13 * (4 + $rank * 6 - $rank * 6 % 1 - 1) / 2</direction><speed>2 + $rank * 2</speed><bullet/></fire>
    <repeat><times>4 + $rank * 6 - $rank * 6 % 1 - 1</times><action>
      <fire><direction type="sequence">13</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

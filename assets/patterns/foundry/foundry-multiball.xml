<?xml version="1.0" encoding="UTF-8"?>
<!-- Three balls at once. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">-(34) * (3 - 1) / 2</direction><speed>1.6 + $rank * 0.8</speed><bullet/></fire>
    <repeat><times>3 - 1</times><action>
      <fire><direction type="sequence">34</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

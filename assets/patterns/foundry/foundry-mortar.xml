<?xml version="1.0" encoding="UTF-8"?>
<!-- Blobs of mortar in a fan, straight down. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">180 - (24) * ((2 + $rank * 3 - $rank * 3 % 1) - 1) / 2</direction><speed>1.5 + $rank * 1.8</speed><bullet/></fire>
    <repeat><times>(2 + $rank * 3 - $rank * 3 % 1) - 1</times><action>
      <fire><direction type="sequence">24</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

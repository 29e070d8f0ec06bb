<?xml version="1.0" encoding="UTF-8"?>
<!-- One blow of the flurry: a fist near the ship, and strays. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">$rand * 30 - 15</direction><speed>2.7 + $rank * $rank * 3.6</speed><bullet/></fire>
    <repeat><times>1 + $rank * 3</times><action>
      <fire><direction type="absolute">115 + $rand * 130</direction><speed>2 + $rank * $rank * 2.1 + $rand * 0.6</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A spiral of several arms, crossed by aimed stars. -->
<bulletml type="vertical">
  <action label="top-spiral">
    <fire><direction type="absolute">$rand * 360</direction><speed>1.9 + $rank</speed><bullet/></fire>
    <repeat><times>99</times><action>
      <repeat><times>3 + $rank * 4</times><action>
        <fire><direction type="sequence">360 / (3 + $rank * 4 - $rank * 4 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <fire><direction type="sequence">11</direction><speed type="sequence">0</speed><bullet/></fire>
      <wait>6 - $rank * 2</wait>
    </action></repeat>
  </action>
  <action label="top-stars">
    <repeat><times>9</times><action>
      <wait>80 - $rank * 30</wait>
      <actionRef label="fan"><param>2 + $rank * 4</param><param>2.7 + $rank</param><param>22</param><param>0</param></actionRef>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on $4. -->
  <action label="fan">
    <fire><direction type="aim">$4 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet label="star"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet label="star"/></fire>
    </action></repeat>
  </action>
</bulletml>

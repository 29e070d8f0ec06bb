<?xml version="1.0" encoding="UTF-8"?>
<!-- Lumps of ore, which roll out as the doors crack and can be batted back. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="fan"><param>3 + $rank * 4</param><param>1.4 + $rank * 0.7</param><param>24</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart. -->
  <action label="fan">
    <fire><direction type="aim">-$3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

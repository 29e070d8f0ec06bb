<?xml version="1.0" encoding="UTF-8"?>
<!-- A fan of clods, thrown at the ship before the lids open. -->
<bulletml type="vertical">
  <action label="top">
    <wait>6</wait>
    <actionRef label="fan"><param>2 + $rank * 8.6</param><param>1.5 + $rank * 1.3</param><param>34 - $rank * 28</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart. -->
  <action label="fan">
    <fire><direction type="aim">-$3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

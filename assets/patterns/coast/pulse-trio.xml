<?xml version="1.0" encoding="UTF-8"?>
<!-- Three aimed pulses. They are narrow between swells. -->
<bulletml type="vertical">
  <action label="top">
    <wait>30</wait>
    <repeat><times>1 + $rank * 2</times><action>
      <actionRef label="fan"><param>3</param><param>1.5 + $rank * 0.8</param><param>32</param></actionRef>
      <wait>40</wait>
    </action></repeat>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on the ship. -->
  <action label="fan">
    <fire><direction type="aim">-$3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

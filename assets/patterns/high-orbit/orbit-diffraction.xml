<?xml version="1.0" encoding="UTF-8"?>
<!-- A star's six spikes, barbed like a snowflake. Every third star is aimed, and leaves as the iris opens. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <fire><direction type="absolute">24 + $rand * 12</direction><speed>1.7 + $rank</speed><bullet/></fire>
      <actionRef label="flake"></actionRef>
      <wait>70</wait>
      <fire><direction type="absolute">24 + $rand * 12</direction><speed>1.7 + $rank</speed><bullet/></fire>
      <actionRef label="flake"></actionRef>
      <wait>70</wait>
      <fire><direction type="aim">0</direction><speed>1.7 + $rank</speed><bullet/></fire>
      <actionRef label="flake"></actionRef>
      <wait>70</wait>
    </action></repeat>
  </action>
  <action label="flake">
    <repeat><times>6</times><action>
      <actionRef label="spike"><param>$rank * 6.01 - $rank * 6.01 % 1 + 4</param></actionRef>
    </action></repeat>
  </action>
  <action label="spike">
    <fire><direction type="sequence">60</direction><speed>1.7 + $rank</speed><bullet/></fire>
    <repeat><times>$1</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">1.3 / $1</speed><bullet/></fire>
    </action></repeat>
    <actionRef label="barbs"><param>3 + $rank</param><param>$rank * 4.01 - $rank * 4.01 % 1 + 2</param><param>1</param></actionRef>
    <actionRef label="barbs"><param>3 + $rank</param><param>$rank * 4.01 - $rank * 4.01 % 1 + 2</param><param>-1</param></actionRef>
    <actionRef label="barbs"><param>2.3 + $rank</param><param>$rank * 4.01 - $rank * 4.01 % 1 + 1</param><param>1.6</param></actionRef>
    <actionRef label="barbs"><param>2.3 + $rank</param><param>$rank * 4.01 - $rank * 4.01 % 1 + 1</param><param>-1.6</param></actionRef>
  </action>
  <!-- A row that sweeps back from speed $1, to the side $3, and ends on the spike again. -->
  <action label="barbs">
    <fire><direction type="sequence">$3 * 1.7</direction><speed>$1</speed><bulletRef label="barb"/></fire>
    <repeat><times>$2</times><action>
      <fire><direction type="sequence">$3 * 1.7</direction><speed type="sequence">-0.06</speed><bulletRef label="barb"/></fire>
    </action></repeat>
    <fire><direction type="sequence">-$3 * 1.7 * ($2 + 1)</direction><speed>$1 + 0.06</speed><bullet/></fire>
  </action>
  <bullet label="barb"/>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Walls of tablets cross the whole field. Each has one gap, and the blade can make another. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <actionRef label="wall"><param>$rand * 480</param></actionRef>
      <wait>150 - $rank * 120</wait>
    </action></repeat>
  </action>
  <action label="wall">
    <actionRef label="place"><param>$1 + 0</param></actionRef>
    <actionRef label="place"><param>$1 + 30</param></actionRef>
    <actionRef label="place"><param>$1 + 60</param></actionRef>
    <actionRef label="place"><param>$1 + 90</param></actionRef>
    <actionRef label="place"><param>$1 + 120</param></actionRef>
    <actionRef label="place"><param>$1 + 150</param></actionRef>
    <actionRef label="place"><param>$1 + 180</param></actionRef>
    <actionRef label="place"><param>$1 + 210</param></actionRef>
    <actionRef label="place"><param>$1 + 240</param></actionRef>
    <actionRef label="place"><param>$1 + 270</param></actionRef>
    <actionRef label="place"><param>$1 + 300</param></actionRef>
    <actionRef label="place"><param>$1 + 330</param></actionRef>
    <actionRef label="place"><param>$1 + 360</param></actionRef>
  </action>
  <!-- A tablet for the place $1, which wraps round the field. -->
  <action label="place">
    <fire><direction type="absolute">90</direction><speed>($1 % 480 - 240) / 24</speed><bulletRef label="tablet"/></fire>
  </action>
  <bullet label="tablet"><action>
    <wait>23</wait>
    <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
    <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
    <wait>8</wait>
    <changeSpeed><speed>2 + $rank * 1.2</speed><term>16</term></changeSpeed>
  </action></bullet>
</bulletml>

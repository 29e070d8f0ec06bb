<?xml version="1.0"?>
<!-- Bullets that turn for as long as they fly. -->
<bulletml>
  <action label="top">
    <wait>$rand * 30</wait>
    <fire>
      <direction type="absolute">$rand * 360</direction>
      <speed>1.5</speed>
      <bullet>
        <action>
          <changeDirection><direction type="sequence">1.5</direction><term>150</term></changeDirection>
          <wait>150</wait>
          <vanish/>
        </action>
      </bullet>
    </fire>
    <wait>15</wait>
    <actionRef label="top"/>
  </action>
</bulletml>

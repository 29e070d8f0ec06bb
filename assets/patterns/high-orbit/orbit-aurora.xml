<?xml version="1.0" encoding="UTF-8"?>
<!-- Lanterns fly to the top of the field and let down winding threads. -->
<bulletml type="vertical">
  <action label="top">
    <wait>16</wait>
    <repeat><times>99</times><action>
      <fire><direction type="absolute">-51.5</direction><speed>9.44</speed><bulletRef label="lantern"/></fire>
      <fire><direction type="absolute">-37.6</direction><speed>7.41</speed><bulletRef label="lantern"/></fire>
      <fire><direction type="absolute">-15.7</direction><speed>6.1</speed><bulletRef label="lantern"/></fire>
      <fire><direction type="absolute">11.7</direction><speed>6</speed><bulletRef label="lantern"/></fire>
      <fire><direction type="absolute">34.8</direction><speed>7.15</speed><bulletRef label="lantern"/></fire>
      <fire><direction type="absolute">49.8</direction><speed>9.1</speed><bulletRef label="lantern"/></fire>
      <wait>200</wait>
    </action></repeat>
  </action>
  <!-- It circles at the top of the field, so its thread winds. The pauses are doors between the lanes. -->
  <bullet label="lantern"><action>
    <wait>30</wait>
    <changeDirection><direction type="absolute">76</direction><term>1</term></changeDirection>
    <changeSpeed><speed>1.5</speed><term>1</term></changeSpeed>
    <wait>1</wait>
    <changeDirection><direction type="sequence">3.4</direction><term>400</term></changeDirection>
    <repeat><times>1</times><action>
      <repeat><times>168 / ($rank * 4.01 % 1 - $rank * 4.01 + 7)</times><action>
        <fire><direction type="absolute">180</direction><speed>2.3 + $rank * 0.2</speed><bullet/></fire>
        <wait>$rank * 4.01 % 1 - $rank * 4.01 + 7</wait>
      </action></repeat>
      <wait>200 - 168 / ($rank * 4.01 % 1 - $rank * 4.01 + 7) * ($rank * 4.01 % 1 - $rank * 4.01 + 7)</wait>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>

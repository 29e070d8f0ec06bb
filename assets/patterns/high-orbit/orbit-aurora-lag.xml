<?xml version="1.0" encoding="UTF-8"?>
<!-- The aurora's third strand, which runs behind the first. -->
<bulletml type="vertical">
  <action label="top">
    <wait>16</wait>
    <repeat><times>99</times><action>
      <fire><direction type="absolute">-53.9</direction><speed>9.62</speed><bulletRef label="lantern"/></fire>
      <fire><direction type="absolute">-40.9</direction><speed>7.49</speed><bulletRef label="lantern"/></fire>
      <fire><direction type="absolute">-19.8</direction><speed>6.02</speed><bulletRef label="lantern"/></fire>
      <fire><direction type="absolute">8.3</direction><speed>5.73</speed><bulletRef label="lantern"/></fire>
      <fire><direction type="absolute">33.1</direction><speed>6.77</speed><bulletRef label="lantern"/></fire>
      <fire><direction type="absolute">49.2</direction><speed>8.67</speed><bulletRef label="lantern"/></fire>
      <wait>200</wait>
    </action></repeat>
  </action>
  <!-- It circles at the top of the field, so its thread winds. The pauses are doors between the lanes. -->
  <bullet label="lantern"><action>
    <wait>30</wait>
    <changeDirection><direction type="absolute">48</direction><term>1</term></changeDirection>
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

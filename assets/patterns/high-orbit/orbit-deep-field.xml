<?xml version="1.0" encoding="UTF-8"?>
<!-- Stars are cast to either side, where each unwinds into a spiral galaxy. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9</times><action>
      <fire><direction type="absolute">70 + $rand * 40</direction><speed>7</speed><bulletRef label="right-star"/></fire>
      <wait>80 - $rank * 40</wait>
      <fire><direction type="absolute">290 - $rand * 40</direction><speed>7</speed><bulletRef label="left-star"/></fire>
      <wait>80 - $rank * 40</wait>
    </action></repeat>
  </action>
  <bullet label="right-star"><action>
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>40</wait>
    <fire><direction type="absolute">$rand * 360</direction><speed>1</speed><bullet/></fire>
    <repeat><times>$rank * 3.01 - $rank * 3.01 % 1 + 3</times><action>
      <repeat><times>$rank * 8.01 - $rank * 8.01 % 1 + 6</times><action>
        <fire><direction type="sequence">360 / ($rank * 3.01 - $rank * 3.01 % 1 + 3) + 56 / ($rank * 8.01 - $rank * 8.01 % 1 + 6)</direction><speed>1.8 + $rank * 0.8</speed><bullet/></fire>
        <repeat><times>($rank * 3.01 - $rank * 3.01 % 1 + 3) - 1</times><action>
          <fire><direction type="sequence">360 / ($rank * 3.01 - $rank * 3.01 % 1 + 3)</direction><speed type="sequence">0</speed><bullet/></fire>
        </action></repeat>
        <wait>3 - $rank * 1</wait>
      </action></repeat>
      <wait>6</wait>
      <fire><direction type="sequence">22</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
    <vanish/>
  </action></bullet>
  <bullet label="left-star"><action>
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>40</wait>
    <fire><direction type="absolute">$rand * 360</direction><speed>1</speed><bulletRef label="left"/></fire>
    <repeat><times>$rank * 3.01 - $rank * 3.01 % 1 + 3</times><action>
      <repeat><times>$rank * 8.01 - $rank * 8.01 % 1 + 6</times><action>
        <fire><direction type="sequence">360 / ($rank * 3.01 - $rank * 3.01 % 1 + 3) - 56 / ($rank * 8.01 - $rank * 8.01 % 1 + 6)</direction><speed>1.8 + $rank * 0.8</speed><bulletRef label="left"/></fire>
        <repeat><times>($rank * 3.01 - $rank * 3.01 % 1 + 3) - 1</times><action>
          <fire><direction type="sequence">360 / ($rank * 3.01 - $rank * 3.01 % 1 + 3)</direction><speed type="sequence">0</speed><bulletRef label="left"/></fire>
        </action></repeat>
        <wait>3 - $rank * 1</wait>
      </action></repeat>
      <wait>6</wait>
      <fire><direction type="sequence">-22</direction><speed type="sequence">0</speed><bulletRef label="left"/></fire>
    </action></repeat>
    <vanish/>
  </action></bullet>
  <bullet label="left"/>
</bulletml>

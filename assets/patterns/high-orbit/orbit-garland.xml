<?xml version="1.0" encoding="UTF-8"?>
<!-- The flowers of orbit-bloom, over and over. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9</times><action>
      <actionRef label="violet"><param>$rank * 3.01 - $rank * 3.01 % 1 + 5</param><param>$rank * 3.01 - $rank * 3.01 % 1 + 2</param><param>$rand * 360</param><param>1.35 + $rank * 0.7</param></actionRef>
      <wait>80 - $rank * 24</wait>
      <actionRef label="blue"><param>$rank * 3.01 - $rank * 3.01 % 1 + 5</param><param>$rank * 3.01 - $rank * 3.01 % 1 + 1</param><param>$rand * 360</param><param>1.3 + $rank * 0.6</param></actionRef>
      <wait>110 - $rank * 70</wait>
    </action></repeat>
  </action>
  <!-- $1 petals of 6 x $2 bullets, from direction $3 and speed $4, with a gap between each two. -->
  <action label="violet">
    <fire><direction type="absolute">$3</direction><speed>$4</speed><bullet/></fire>
    <repeat><times>$1</times><action>
      <repeat><times>$2</times><action>
        <fire><direction type="sequence">360 / $1 * 0.125 / $2</direction><speed type="sequence">0.3 / $2</speed><bullet/></fire>
      </action></repeat>
      <repeat><times>$2</times><action>
        <fire><direction type="sequence">360 / $1 * 0.125 / $2</direction><speed type="sequence">0.2 / $2</speed><bullet/></fire>
      </action></repeat>
      <repeat><times>$2</times><action>
        <fire><direction type="sequence">360 / $1 * 0.125 / $2</direction><speed type="sequence">0.1 / $2</speed><bullet/></fire>
      </action></repeat>
      <repeat><times>$2</times><action>
        <fire><direction type="sequence">360 / $1 * 0.125 / $2</direction><speed type="sequence">-0.1 / $2</speed><bullet/></fire>
      </action></repeat>
      <repeat><times>$2</times><action>
        <fire><direction type="sequence">360 / $1 * 0.125 / $2</direction><speed type="sequence">-0.2 / $2</speed><bullet/></fire>
      </action></repeat>
      <repeat><times>$2</times><action>
        <fire><direction type="sequence">360 / $1 * 0.125 / $2</direction><speed type="sequence">-0.3 / $2</speed><bullet/></fire>
      </action></repeat>
      <fire><direction type="sequence">360 / $1 * 0.25</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
  <!-- $1 petals of 6 x $2 bullets, from direction $3 and speed $4, with a gap between each two. -->
  <action label="blue">
    <fire><direction type="absolute">$3</direction><speed>$4</speed><bulletRef label="second"/></fire>
    <repeat><times>$1</times><action>
      <repeat><times>$2</times><action>
        <fire><direction type="sequence">360 / $1 * 0.125 / $2</direction><speed type="sequence">0.3 / $2</speed><bulletRef label="second"/></fire>
      </action></repeat>
      <repeat><times>$2</times><action>
        <fire><direction type="sequence">360 / $1 * 0.125 / $2</direction><speed type="sequence">0.2 / $2</speed><bulletRef label="second"/></fire>
      </action></repeat>
      <repeat><times>$2</times><action>
        <fire><direction type="sequence">360 / $1 * 0.125 / $2</direction><speed type="sequence">0.1 / $2</speed><bulletRef label="second"/></fire>
      </action></repeat>
      <repeat><times>$2</times><action>
        <fire><direction type="sequence">360 / $1 * 0.125 / $2</direction><speed type="sequence">-0.1 / $2</speed><bulletRef label="second"/></fire>
      </action></repeat>
      <repeat><times>$2</times><action>
        <fire><direction type="sequence">360 / $1 * 0.125 / $2</direction><speed type="sequence">-0.2 / $2</speed><bulletRef label="second"/></fire>
      </action></repeat>
      <repeat><times>$2</times><action>
        <fire><direction type="sequence">360 / $1 * 0.125 / $2</direction><speed type="sequence">-0.3 / $2</speed><bulletRef label="second"/></fire>
      </action></repeat>
      <fire><direction type="sequence">360 / $1 * 0.25</direction><speed type="sequence">0</speed><bulletRef label="second"/></fire>
    </action></repeat>
  </action>
  <bullet label="second"/>
</bulletml>

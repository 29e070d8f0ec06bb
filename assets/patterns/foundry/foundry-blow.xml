<?xml version="1.0" encoding="UTF-8"?>
<!-- The blow: a wheel of slag one way and a wheel of sparks the other. -->
<bulletml type="vertical">
  <action label="top-1">
    <fire><direction type="absolute">0</direction><speed>1.6 + $rank * 1.3</speed><bullet/></fire>
    <repeat><times>999</times><action>
      <repeat><times>(5 + $rank * 6 - $rank * 6 % 1)</times><action>
        <fire><direction type="sequence">360 / (5 + $rank * 6 - $rank * 6 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
      </action></repeat>
      <wait>17 - $rank * 8</wait>
      <fire><direction type="sequence">9</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
  <action label="top-2">
    <wait>60</wait>
    <fire><direction type="absolute">0</direction><speed>1.2 + $rank * 1.1</speed><bullet label="spark"/></fire>
    <repeat><times>999</times><action>
      <repeat><times>3</times><action>
        <repeat><times>(3 + $rank * 3 - $rank * 3 % 1)</times><action>
          <fire><direction type="sequence">360 / (3 + $rank * 3 - $rank * 3 % 1)</direction><speed type="sequence">0</speed><bullet label="spark"/></fire>
        </action></repeat>
        <wait>6</wait>
        <fire><direction type="sequence">-3</direction><speed type="sequence">0</speed><bullet label="spark"/></fire>
      </action></repeat>
      <wait>50 - $rank * 26</wait>
      <fire><direction type="sequence">-23</direction><speed type="sequence">0</speed><bullet label="spark"/></fire>
    </action></repeat>
  </action>
</bulletml>

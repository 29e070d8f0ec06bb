<?xml version="1.0" encoding="UTF-8"?>
<!-- A shell that slows over the field and bursts into a ring. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>3.6</speed><bulletRef label="shell"/></fire>
  </action>
  <bullet label="shell"><action>
    <changeSpeed><speed>0.2</speed><term>56</term></changeSpeed>
    <wait>60</wait>
    <actionRef label="ring"><param>7 + $rank * 15</param><param>1.3 + $rank * 0.9</param><param>$rand * 360</param></actionRef>
    <vanish/>
  </action></bullet>
  <!-- $1 bullets at speed $2, from direction $3. -->
  <action label="ring">
    <fire><direction type="absolute">$3</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

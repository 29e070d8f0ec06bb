<?xml version="1.0" encoding="UTF-8"?>
<!-- A burr that slows over the field, and bursts into a ring unless it is batted. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>3.4</speed><bulletRef label="shell"/></fire>
  </action>
  <bullet label="shell"><action>
    <changeSpeed><speed>0.4</speed><term>64</term></changeSpeed>
    <wait>72</wait>
    <actionRef label="ring"><param>6 + $rank * 19</param><param>1.2 + $rank * 0.9</param><param>$rand * 360</param></actionRef>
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

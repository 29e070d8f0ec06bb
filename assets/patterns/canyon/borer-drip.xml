<?xml version="1.0" encoding="UTF-8"?>
<!-- Short strings of clods, shaken from a crawling ring. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9</times><action>
      <wait>4 + $rand * 20</wait>
      <fire><direction type="absolute">160 + $rand * 40</direction><speed>1.9 + $rank * 1.2</speed><bullet/></fire>
      <repeat><times>1 + $rank * 4</times><action>
        <fire><direction type="sequence">2</direction><speed type="sequence">0.22</speed><bullet/></fire>
      </action></repeat>
      <wait>44 - $rank * 36</wait>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The wake of a sabre: a bowed wave. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="aim">-45</direction><speed>1.5 + $rank * 1.3</speed><bullet/></fire>
    <repeat><times>3 + $rank * 5 - $rank * 5 % 1</times><action>
      <fire><direction type="sequence">45 / (3 + $rank * 5 - $rank * 5 % 1)</direction><speed type="sequence">0.9 / (3 + $rank * 5 - $rank * 5 % 1)</speed><bullet/></fire>
    </action></repeat>
    <repeat><times>3 + $rank * 5 - $rank * 5 % 1</times><action>
      <fire><direction type="sequence">45 / (3 + $rank * 5 - $rank * 5 % 1)</direction><speed type="sequence">-0.9 / (3 + $rank * 5 - $rank * 5 % 1)</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Buds thrown from the cut, which open into five petals each. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="fan"><param>3 + $rank * 8</param><param>5.6</param><param>48 - $rank * 34</param><param>180</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on $4. -->
  <action label="fan">
    <fire><direction type="absolute">$4 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bulletRef label="bud"></bulletRef></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bulletRef label="bud"></bulletRef></fire>
    </action></repeat>
  </action>
  <bullet label="bud"><action>
    <changeSpeed><speed>0.2</speed><term>44</term></changeSpeed>
    <wait>48</wait>
    <fire><direction type="relative">0</direction><speed>1.3 + $rank * $rank * 1.7</speed><bullet label="petal"/></fire>
    <repeat><times>4</times><action>
      <fire><direction type="sequence">72</direction><speed type="sequence">0</speed><bullet label="petal"/></fire>
    </action></repeat>
    <fire><direction type="relative">36</direction><speed>0.9 + $rank * $rank * 1.5</speed><bullet label="petal"/></fire>
    <repeat><times>4</times><action>
      <fire><direction type="sequence">72</direction><speed type="sequence">0</speed><bullet label="petal"/></fire>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>

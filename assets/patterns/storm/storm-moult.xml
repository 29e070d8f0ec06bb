<?xml version="1.0" encoding="UTF-8"?>
<!-- Pairs of quills shaken loose, which hang and then fly at the ship. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>1.5 + $rank * 3</times><action>
      <fire><direction type="absolute">70 + $rand * 30</direction><speed>2.4</speed><bulletRef label="loose"></bulletRef></fire>
      <fire><direction type="absolute">-70 - $rand * 30</direction><speed>2.4</speed><bulletRef label="loose"></bulletRef></fire>
      <wait>7</wait>
    </action></repeat>
  </action>
  <bullet label="loose"><action>
    <changeSpeed><speed>0.3</speed><term>22</term></changeSpeed>
    <wait>26</wait>
    <changeDirection><direction type="aim">0</direction><term>6</term></changeDirection>
    <wait>6</wait>
    <changeSpeed><speed>2.2 + $rank * $rank * 3.8</speed><term>24</term></changeSpeed>
  </action></bullet>
</bulletml>

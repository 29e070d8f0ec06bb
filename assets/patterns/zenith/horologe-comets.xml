<?xml version="1.0" encoding="UTF-8"?>
<!-- Darts that leave to both sides of the ship and curve in across it.
     Each bullet first leaps clear of the dial, so that it hides no tell. -->
<bulletml type="vertical">
  <action label="top">
    <wait>70</wait>
    <repeat><times>999</times><action>
      <repeat><times>1 + $rank * 3</times><action>
        <fire><direction type="aim">62</direction><bulletRef label="comet"><param>-1</param></bulletRef></fire>
        <fire><direction type="aim">-62</direction><bulletRef label="comet"><param>1</param></bulletRef></fire>
        <wait>12</wait>
      </action></repeat>
      <wait>150 - $rank * 60</wait>
    </action></repeat>
  </action>
  <bullet label="comet">
    <speed>18</speed>
    <action>
      <changeSpeed><speed>3.4</speed><term>11</term></changeSpeed>
      <wait>11</wait>
      <changeDirection><direction type="relative">$1 * (84 + $rand * 24)</direction><term>56</term></changeDirection>
    </action>
  </bullet>
</bulletml>

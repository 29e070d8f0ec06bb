<?xml version="1.0" encoding="UTF-8"?>
<!-- Ribbons that sway with the hand that fires them. Each has breaks to slip through.
     Each bullet first leaps clear of the dial, so that it hides no tell. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>6 + $rank * 5</times><action>
        <fire><direction type="relative">0</direction><bulletRef label="petal"/></fire>
        <repeat><times>17</times><action>
          <fire><direction type="sequence">20</direction><bulletRef label="petal"/></fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <wait>26 - $rank * 12</wait>
    </action></repeat>
  </action>
  <bullet label="petal">
    <speed>18</speed>
    <action>
      <changeSpeed><speed>2.1 + $rank * 0.7</speed><term>11</term></changeSpeed>
      <wait>11</wait>
    </action>
  </bullet>
</bulletml>

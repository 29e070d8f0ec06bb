<?xml version="1.0" encoding="UTF-8"?>
<!-- Two sets of broken spirals that cross, as the seeds of a sunflower do.
     Each bullet first leaps clear of the dial, so that it hides no tell. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">0</direction><bulletRef label="seed"/></fire>
    <repeat><times>9999</times><action>
      <repeat><times>4 + $rank * 4</times><action>
        <repeat><times>9</times><action>
          <fire><direction type="sequence">36</direction><bulletRef label="seed"/></fire>
        </action></repeat>
        <wait>4</wait>
        <fire><direction type="sequence">37.8</direction><bulletRef label="seed"/></fire>
      </action></repeat>
      <wait>14</wait>
      <fire><direction type="sequence">9.0</direction><bulletRef label="seed"/></fire>
    </action></repeat>
  </action>
  <action label="top-counter">
    <fire><direction type="absolute">0</direction><bulletRef label="counter"/></fire>
    <repeat><times>9999</times><action>
      <repeat><times>4 + $rank * 4</times><action>
        <repeat><times>7</times><action>
          <fire><direction type="sequence">45</direction><bulletRef label="counter"/></fire>
        </action></repeat>
        <wait>4</wait>
        <fire><direction type="sequence">43.0</direction><bulletRef label="counter"/></fire>
      </action></repeat>
      <wait>20</wait>
      <fire><direction type="sequence">-10</direction><bulletRef label="counter"/></fire>
    </action></repeat>
  </action>
  <bullet label="seed">
    <speed>18</speed>
    <action>
      <changeSpeed><speed>2.1 + $rank * 0.4</speed><term>11</term></changeSpeed>
      <wait>11</wait>
    </action>
  </bullet>
  <bullet label="counter">
    <speed>18</speed>
    <action>
      <changeSpeed><speed>1.6 + $rank * 0.3</speed><term>11</term></changeSpeed>
      <wait>11</wait>
    </action>
  </bullet>
</bulletml>

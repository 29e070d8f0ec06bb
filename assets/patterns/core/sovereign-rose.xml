<?xml version="1.0" encoding="UTF-8"?>
<!-- Rose windows: three rings of tracery that open over the heart, stand whole for a moment, and then spread. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>99</times><action>
      <actionRef label="window"><param>0</param><param>1</param></actionRef>
      <wait>130 - $rank * 100</wait>
      <actionRef label="window"><param>30</param><param>-1</param></actionRef>
      <wait>130 - $rank * 100</wait>
    </action></repeat>
  </action>
  <!-- A window that starts at $1 degrees and twists to the side $2. -->
  <action label="window">
    <fire><direction type="absolute">$1</direction><speed>5.2</speed><bulletRef label="lead"><param>$2</param></bulletRef></fire>
    <repeat><times>6</times><action>
      <repeat><times>3 + $rank * 6 - $rank * 6 % 1</times><action>
        <fire><direction type="sequence">30 / (3 + $rank * 6 - $rank * 6 % 1)</direction><speed type="sequence">3 / (3 + $rank * 6 - $rank * 6 % 1)</speed><bulletRef label="lead"><param>$2</param></bulletRef></fire>
      </action></repeat>
      <repeat><times>3 + $rank * 6 - $rank * 6 % 1</times><action>
        <fire><direction type="sequence">30 / (3 + $rank * 6 - $rank * 6 % 1)</direction><speed type="sequence">-3 / (3 + $rank * 6 - $rank * 6 % 1)</speed><bulletRef label="lead"><param>$2</param></bulletRef></fire>
      </action></repeat>
    </action></repeat>
    <fire><direction type="absolute">$1 + 30</direction><speed>3.2</speed><bulletRef label="pane"><param>$2</param></bulletRef></fire>
    <repeat><times>6</times><action>
      <repeat><times>3 + $rank * 6 - $rank * 6 % 1</times><action>
        <fire><direction type="sequence">30 / (3 + $rank * 6 - $rank * 6 % 1)</direction><speed type="sequence">2 / (3 + $rank * 6 - $rank * 6 % 1)</speed><bulletRef label="pane"><param>$2</param></bulletRef></fire>
      </action></repeat>
      <repeat><times>3 + $rank * 6 - $rank * 6 % 1</times><action>
        <fire><direction type="sequence">30 / (3 + $rank * 6 - $rank * 6 % 1)</direction><speed type="sequence">-2 / (3 + $rank * 6 - $rank * 6 % 1)</speed><bulletRef label="pane"><param>$2</param></bulletRef></fire>
      </action></repeat>
    </action></repeat>
    <fire><direction type="absolute">$1</direction><speed>2.4</speed><bulletRef label="boss"><param>$2</param></bulletRef></fire>
    <repeat><times>12 - 1</times><action>
      <fire><direction type="sequence">360 / (12)</direction><speed type="sequence">0</speed><bulletRef label="boss"><param>$2</param></bulletRef></fire>
    </action></repeat>
  </action>
  <bullet label="lead"><action>
    <wait>20</wait>
    <changeSpeed><speed>0</speed><term>14</term></changeSpeed>
    <wait>22</wait>
    <changeSpeed><speed>1.7 + $rank * 1.5</speed><term>16</term></changeSpeed>
    <changeDirection><direction type="relative">24 * $1</direction><term>160</term></changeDirection>
  </action></bullet>
  <bullet label="pane"><action>
    <wait>20</wait>
    <changeSpeed><speed>0</speed><term>14</term></changeSpeed>
    <wait>22</wait>
    <changeSpeed><speed>1.7 + $rank * 1.5</speed><term>16</term></changeSpeed>
    <changeDirection><direction type="relative">24 * $1</direction><term>160</term></changeDirection>
  </action></bullet>
  <bullet label="boss"><action>
    <wait>20</wait>
    <changeSpeed><speed>0</speed><term>14</term></changeSpeed>
    <wait>22</wait>
    <changeSpeed><speed>1.7 + $rank * 1.5</speed><term>16</term></changeSpeed>
    <changeDirection><direction type="relative">24 * $1</direction><term>160</term></changeDirection>
  </action></bullet>
</bulletml>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Twelve strokes, each a ring, which hang round the dial and then leave together as a star with twelve points.
     Each bullet first leaps clear of the dial, so that it hides no tell. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="stroke"><param>0</param></actionRef>
    <actionRef label="stroke"><param>1</param></actionRef>
    <actionRef label="stroke"><param>2</param></actionRef>
    <actionRef label="stroke"><param>3</param></actionRef>
    <actionRef label="stroke"><param>4</param></actionRef>
    <actionRef label="stroke"><param>5</param></actionRef>
    <actionRef label="stroke"><param>6</param></actionRef>
    <actionRef label="stroke"><param>7</param></actionRef>
    <actionRef label="stroke"><param>8</param></actionRef>
    <actionRef label="stroke"><param>9</param></actionRef>
    <actionRef label="stroke"><param>10</param></actionRef>
    <actionRef label="stroke"><param>11</param></actionRef>
  </action>
  <action label="stroke">
    <fire><direction type="absolute">22.7 - $1 * 0.7</direction><bulletRef label="note"><param>$1</param></bulletRef></fire>
    <repeat><times>11</times><action>
      <fire><direction type="sequence">30</direction><bulletRef label="note"><param>$1</param></bulletRef></fire>
    </action></repeat>
    <fire><direction type="absolute">7.3 + $1 * 0.7</direction><bulletRef label="second"><param>$1</param></bulletRef></fire>
    <repeat><times>11</times><action>
      <fire><direction type="sequence">30</direction><bulletRef label="second"><param>$1</param></bulletRef></fire>
    </action></repeat>
    <wait>6</wait>
  </action>
  <bullet label="note">
    <speed>18 + $1 * 1.1</speed>
    <action>
      <actionRef label="hang"><param>$1</param></actionRef>
    </action>
  </bullet>
  <bullet label="second">
    <speed>18 + $1 * 1.1</speed>
    <action>
      <actionRef label="hang"><param>$1</param></actionRef>
    </action>
  </bullet>
  <action label="hang">
    <changeSpeed><speed>0</speed><term>12</term></changeSpeed>
    <wait>100 - $1 * 6</wait>
    <changeSpeed><speed>2.3 + $1 * 0.1</speed><term>40</term></changeSpeed>
  </action>
</bulletml>

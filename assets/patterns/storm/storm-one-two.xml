<?xml version="1.0" encoding="UTF-8"?>
<!-- Two quick aimed bursts, the second wider. -->
<bulletml type="vertical">
  <action label="top">
    <wait>24</wait>
    <actionRef label="fan"><param>3</param><param>2.2 + $rank * $rank * 2.9</param><param>15</param><param>0</param></actionRef>
    <wait>16</wait>
    <actionRef label="fan"><param>2 + $rank * 6</param><param>2 + $rank * $rank * 2.9</param><param>17</param><param>0</param></actionRef>
  </action>
  <!-- $1 bullets at speed $2, $3 degrees apart, centred on $4. -->
  <action label="fan">
    <fire><direction type="aim">$4 - $3 * ($1 - $1 % 1 - 1) / 2</direction><speed>$2</speed><bullet/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">$3</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>

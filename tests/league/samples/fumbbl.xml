<?xml version="1.0" encoding="UTF-8"?>
<team id="17">
  <coach>Zoë</coach>
  <name>Mud &amp; Glory</name>
  <rosterId>orc.lrb6</rosterId>
  <reRolls>2</reRolls>
  <fanFactor>4</fanFactor>
  <apothecaries>1</apothecaries>
  <cheerleaders>0</cheerleaders>
  <assistantCoaches>1</assistantCoaches>
  <treasury>50000</treasury>
  <player nr="1">
    <name>Grüber</name>
    <positionId>orc.blitzer</positionId>
    <playerStatistics currentSpps="17"><touchdowns>4</touchdowns><mvps>1</mvps></playerStatistics>
    <skillList><skill>Mighty Blow</skill><skill>+ST</skill></skillList>
    <injuryList><injury>Broken Ribs (MNG)</injury></injuryList>
  </player>
  <player nr="2">
    <name>Old Tusk</name>
    <positionId>orc.blackorc</positionId>
    <playerStatistics currentSpps="6"/>
    <skillList><skill>Block</skill></skillList>
    <injuryList>
      <injury>Smashed Hip (-MA)</injury>
      <injury recovering="true">Damaged Back (NI)</injury>
    </injuryList>
  </player>
  <player nr="3"><name>Lobber</name><positionId>orc.thrower</positionId></player>
  <player nr="7"><name>Snig</name><positionId>orc.goblin</positionId></player>
</team>

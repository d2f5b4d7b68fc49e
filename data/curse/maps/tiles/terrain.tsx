<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="terrain" tilewidth="48" tileheight="48" tilecount="27" columns="9">
 <image source="terrain.png" width="432" height="144"/>
 <tile id="0" type="ground">
  <properties>
   <property name="surface" value="grass"/>
  </properties>
 </tile>
 <tile id="1" type="ground">
  <properties>
   <property name="surface" value="dirt"/>
  </properties>
 </tile>
 <tile id="2" type="ground">
  <properties>
   <property name="surface" value="stone"/>
  </properties>
 </tile>
 <tile id="3" type="ground">
  <properties>
   <property name="surface" value="wood"/>
  </properties>
 </tile>
 <tile id="4" type="ground">
  <properties>
   <property name="surface" value="leaves"/>
  </properties>
 </tile>
 <tile id="5" type="ground">
  <properties>
   <property name="surface" value="water"/>
  </properties>
 </tile>
 <tile id="6" type="ground">
  <properties>
   <property name="surface" value="mud"/>
  </properties>
 </tile>
 <tile id="7" type="ground">
  <properties>
   <property name="surface" value="snow"/>
  </properties>
 </tile>
 <tile id="8" type="ground">
  <properties>
   <property name="surface" value="slime"/>
  </properties>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="style" value="timber"/>
  </properties>
 </tile>
 <tile id="10" type="wall">
  <properties>
   <property name="style" value="stone"/>
  </properties>
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="style" value="log"/>
  </properties>
 </tile>
 <tile id="12" type="wall">
  <properties>
   <property name="style" value="ruin"/>
  </properties>
 </tile>
 <tile id="13" type="roof">
  <properties>
   <property name="style" value="plum"/>
  </properties>
 </tile>
 <tile id="14" type="roof">
  <properties>
   <property name="style" value="rust"/>
  </properties>
 </tile>
 <tile id="15" type="roof">
  <properties>
   <property name="style" value="slate"/>
  </properties>
 </tile>
 <tile id="16" type="roof">
  <properties>
   <property name="style" value="thatch"/>
  </properties>
 </tile>
 <tile id="17" type="roof">
  <properties>
   <property name="style" value="snow"/>
  </properties>
 </tile>
 <tile id="18" type="wall">
  <properties>
   <property name="style" value="rampart"/>
  </properties>
 </tile>
 <tile id="19" type="wall">
  <properties>
   <property name="style" value="rock"/>
  </properties>
 </tile>
 <tile id="20" type="roof">
  <properties>
   <property name="style" value="cobalt"/>
  </properties>
 </tile>
 <tile id="21" type="roof">
  <properties>
   <property name="style" value="moss"/>
  </properties>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="terrain" tilewidth="48" tileheight="48" tilecount="27" columns="9">
 <image source="terrain.png" width="432" height="144"/>
 <tile id="0" type="terrain">
  <properties>
   <property name="surface" value="flagstones"/>
  </properties>
 </tile>
 <tile id="1" type="terrain">
  <properties>
   <property name="surface" value="cobbles"/>
  </properties>
 </tile>
 <tile id="2" type="terrain">
  <properties>
   <property name="surface" value="boards"/>
  </properties>
 </tile>
 <tile id="3" type="terrain">
  <properties>
   <property name="surface" value="earth"/>
  </properties>
 </tile>
 <tile id="4" type="terrain">
  <properties>
   <property name="surface" value="sludge"/>
  </properties>
 </tile>
 <tile id="5" type="terrain">
  <properties>
   <property name="surface" value="pit"/>
  </properties>
 </tile>
 <tile id="6" type="terrain">
  <properties>
   <property name="surface" value="bedrock"/>
  </properties>
 </tile>
 <tile id="7" type="terrain">
  <properties>
   <property name="surface" value="moss"/>
  </properties>
 </tile>
 <tile id="8" type="terrain">
  <properties>
   <property name="surface" value="silk"/>
  </properties>
 </tile>
 <tile id="9" type="terrain">
  <properties>
   <property name="surface" value="water"/>
  </properties>
 </tile>
 <tile id="10" type="terrain">
  <properties>
   <property name="surface" value="chasm"/>
  </properties>
 </tile>
 <tile id="11" type="terrain">
  <properties>
   <property name="surface" value="marble"/>
  </properties>
 </tile>
 <tile id="12" type="terrain">
  <properties>
   <property name="surface" value="inlay"/>
  </properties>
 </tile>
 <tile id="13" type="terrain">
  <properties>
   <property name="surface" value="carpet"/>
  </properties>
 </tile>
 <tile id="14" type="terrain">
  <properties>
   <property name="surface" value="ichor"/>
  </properties>
 </tile>
 <tile id="15" type="terrain">
  <properties>
   <property name="surface" value="abyss"/>
  </properties>
 </tile>
 <tile id="16" type="wall">
  <properties>
   <property name="style" value="masonry"/>
  </properties>
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="style" value="rock"/>
  </properties>
 </tile>
 <tile id="18" type="wall">
  <properties>
   <property name="style" value="basalt"/>
  </properties>
 </tile>
</tileset>

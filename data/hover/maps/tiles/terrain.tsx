<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="terrain" tilewidth="48" tileheight="48" tilecount="18" columns="9">
 <image source="terrain.png" width="432" height="96"/>
 <tile id="0" type="floor">
  <properties>
   <property name="surface" value="asphalt"/>
  </properties>
 </tile>
 <tile id="1" type="floor">
  <properties>
   <property name="surface" value="concrete"/>
  </properties>
 </tile>
 <tile id="2" type="floor">
  <properties>
   <property name="surface" value="plating"/>
  </properties>
 </tile>
 <tile id="3" type="floor">
  <properties>
   <property name="surface" value="puddle"/>
  </properties>
 </tile>
 <tile id="4" type="floor">
  <properties>
   <property name="surface" value="ice"/>
  </properties>
 </tile>
 <tile id="5" type="floor">
  <properties>
   <property name="surface" value="gravel"/>
  </properties>
 </tile>
 <tile id="6" type="floor">
  <properties>
   <property name="surface" value="charged"/>
  </properties>
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="style" value="barrier"/>
  </properties>
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="style" value="block"/>
  </properties>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="style" value="container"/>
  </properties>
 </tile>
 <tile id="10" type="wall">
  <properties>
   <property name="style" value="container_blue"/>
  </properties>
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="style" value="container_green"/>
  </properties>
 </tile>
 <tile id="12" type="wall">
  <properties>
   <property name="style" value="hedge"/>
  </properties>
 </tile>
 <tile id="13" type="wall">
  <properties>
   <property name="style" value="marble"/>
  </properties>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="style" value="quay"/>
  </properties>
 </tile>
</tileset>

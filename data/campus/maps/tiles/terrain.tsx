<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="terrain" tilewidth="48" tileheight="48" tilecount="27" columns="9">
 <image source="terrain.png" width="432" height="144"/>
 <tile id="0" type="flooring">
  <properties>
   <property name="surface" value="lino"/>
  </properties>
 </tile>
 <tile id="1" type="flooring">
  <properties>
   <property name="surface" value="carpet"/>
  </properties>
 </tile>
 <tile id="2" type="flooring">
  <properties>
   <property name="surface" value="red_carpet"/>
  </properties>
 </tile>
 <tile id="3" type="flooring">
  <properties>
   <property name="surface" value="parquet"/>
  </properties>
 </tile>
 <tile id="4" type="flooring">
  <properties>
   <property name="surface" value="concrete"/>
  </properties>
 </tile>
 <tile id="5" type="flooring">
  <properties>
   <property name="surface" value="plating"/>
  </properties>
 </tile>
 <tile id="6" type="flooring">
  <properties>
   <property name="surface" value="court"/>
  </properties>
 </tile>
 <tile id="7" type="flooring">
  <properties>
   <property name="surface" value="wet_tiles"/>
  </properties>
 </tile>
 <tile id="8" type="flooring">
  <properties>
   <property name="surface" value="lab_tiles"/>
  </properties>
 </tile>
 <tile id="9" type="flooring">
  <properties>
   <property name="surface" value="chequer"/>
  </properties>
 </tile>
 <tile id="10" type="flooring">
  <properties>
   <property name="surface" value="old_bricks"/>
  </properties>
 </tile>
 <tile id="11" type="flooring">
  <properties>
   <property name="surface" value="pool"/>
  </properties>
 </tile>
 <tile id="12" type="flooring">
  <properties>
   <property name="surface" value="lawn"/>
  </properties>
 </tile>
 <tile id="13" type="flooring">
  <properties>
   <property name="surface" value="paving"/>
  </properties>
 </tile>
 <tile id="14" type="flooring">
  <properties>
   <property name="surface" value="brick_path"/>
  </properties>
 </tile>
 <tile id="15" type="flooring">
  <properties>
   <property name="surface" value="tarmac"/>
  </properties>
 </tile>
 <tile id="16" type="flooring">
  <properties>
   <property name="surface" value="pond"/>
  </properties>
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="style" value="panelled"/>
  </properties>
 </tile>
 <tile id="18" type="wall">
  <properties>
   <property name="style" value="brick"/>
  </properties>
 </tile>
 <tile id="19" type="wall">
  <properties>
   <property name="style" value="blocks"/>
  </properties>
 </tile>
 <tile id="20" type="wall">
  <properties>
   <property name="style" value="tiled"/>
  </properties>
 </tile>
 <tile id="21" type="wall">
  <properties>
   <property name="style" value="plaster"/>
  </properties>
 </tile>
 <tile id="22" type="wall">
  <properties>
   <property name="style" value="tunnel"/>
  </properties>
 </tile>
 <tile id="23" type="wall">
  <properties>
   <property name="style" value="glass"/>
  </properties>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="500" tileheight="500" tilecount="46" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="bumper">
  <image width="112" height="144" source="props/bumper.png"/>
 </tile>
 <tile id="1" type="small_bumper">
  <image width="74" height="106" source="props/small_bumper.png"/>
 </tile>
 <tile id="2" type="pillar">
  <image width="84" height="152" source="props/pillar.png"/>
 </tile>
 <tile id="3" type="vent">
  <image width="104" height="136" source="props/vent.png"/>
 </tile>
 <tile id="4" type="water_tank">
  <image width="136" height="248" source="props/water_tank.png"/>
 </tile>
 <tile id="5" type="skylight">
  <image width="200" height="144" source="props/skylight.png"/>
 </tile>
 <tile id="6" type="dish">
  <image width="84" height="176" source="props/dish.png"/>
 </tile>
 <tile id="7" type="crates">
  <image width="104" height="168" source="props/crates.png"/>
 </tile>
 <tile id="8" type="drums">
  <image width="80" height="132" source="props/drums.png"/>
 </tile>
 <tile id="9" type="van">
  <image width="164" height="152" source="props/van.png"/>
 </tile>
 <tile id="10" type="bollard">
  <image width="44" height="88" source="props/bollard.png"/>
 </tile>
 <tile id="11" type="fountain">
  <image width="232" height="272" source="props/fountain.png"/>
 </tile>
 <tile id="12" type="holo_tree">
  <image width="116" height="272" source="props/holo_tree.png"/>
 </tile>
 <tile id="13" type="holo_blossom">
  <image width="116" height="272" source="props/holo_blossom.png"/>
 </tile>
 <tile id="14" type="kiosk">
  <image width="144" height="200" source="props/kiosk.png"/>
 </tile>
 <tile id="15" type="snowman">
  <image width="84" height="168" source="props/snowman.png"/>
 </tile>
 <tile id="16" type="cone">
  <image width="28" height="52" source="props/cone.png"/>
 </tile>
 <tile id="17" type="lamp_mast">
  <image width="68" height="320" source="props/lamp_mast.png"/>
 </tile>
 <tile id="18" type="floodlight">
  <image width="68" height="288" source="props/floodlight.png"/>
 </tile>
 <tile id="19" type="globe_lamp">
  <image width="68" height="228" source="props/globe_lamp.png"/>
 </tile>
 <tile id="20" type="beacon">
  <image width="68" height="200" source="props/beacon.png"/>
 </tile>
 <tile id="21" type="sign_noodles">
  <image width="108" height="220" source="props/sign_noodles.png"/>
 </tile>
 <tile id="22" type="sign_cat">
  <image width="108" height="220" source="props/sign_cat.png"/>
 </tile>
 <tile id="23" type="sign_cocktail">
  <image width="108" height="220" source="props/sign_cocktail.png"/>
 </tile>
 <tile id="24" type="sign_bolt">
  <image width="108" height="220" source="props/sign_bolt.png"/>
 </tile>
 <tile id="25" type="sign_fish">
  <image width="108" height="220" source="props/sign_fish.png"/>
 </tile>
 <tile id="26" type="sign_anchor">
  <image width="108" height="220" source="props/sign_anchor.png"/>
 </tile>
 <tile id="27" type="sign_skate">
  <image width="108" height="220" source="props/sign_skate.png"/>
 </tile>
 <tile id="28" type="sign_star">
  <image width="108" height="220" source="props/sign_star.png"/>
 </tile>
 <tile id="29" type="arrow_east">
  <image width="124" height="124" source="props/arrow_east.png"/>
 </tile>
 <tile id="30" type="arrow_north">
  <image width="124" height="124" source="props/arrow_north.png"/>
 </tile>
 <tile id="31" type="arrow_south">
  <image width="124" height="124" source="props/arrow_south.png"/>
 </tile>
 <tile id="32" type="dash_across">
  <image width="76" height="76" source="props/dash_across.png"/>
 </tile>
 <tile id="33" type="dash_down">
  <image width="76" height="76" source="props/dash_down.png"/>
 </tile>
 <tile id="34" type="crossing">
  <image width="224" height="224" source="props/crossing.png"/>
 </tile>
 <tile id="35" type="hazard">
  <image width="196" height="28" source="props/hazard.png"/>
 </tile>
 <tile id="36" type="bay">
  <image width="200" height="112" source="props/bay.png"/>
 </tile>
 <tile id="37" type="manhole">
  <image width="56" height="56" source="props/manhole.png"/>
 </tile>
 <tile id="38" type="drain">
  <image width="60" height="32" source="props/drain.png"/>
 </tile>
 <tile id="39" type="compass">
  <image width="400" height="400" source="props/compass.png"/>
 </tile>
 <tile id="40" type="snowflake">
  <image width="208" height="208" source="props/snowflake.png"/>
 </tile>
 <tile id="41" type="helipad">
  <image width="500" height="500" source="props/helipad.png"/>
 </tile>
 <tile id="42" type="boost_east">
  <image width="104" height="92" source="props/boost_east.png"/>
 </tile>
 <tile id="43" type="stud_cyan">
  <image width="44" height="32" source="props/stud_cyan.png"/>
 </tile>
 <tile id="44" type="stud_pink">
  <image width="44" height="32" source="props/stud_pink.png"/>
 </tile>
 <tile id="45" type="stud_amber">
  <image width="44" height="32" source="props/stud_amber.png"/>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="floor" color="#9ae6a8">
  <property name="surface" type="string" propertytype="surface" default="" />
 </objecttype>
 <objecttype name="wall" color="#9ae6a8">
  <property name="style" type="string" propertytype="wall_style" default="" />
 </objecttype>
 <objecttype name="spawn" color="#ffd98a" />
 <objecttype name="bumper" color="#9ae6a8" />
 <objecttype name="small_bumper" color="#9ae6a8" />
 <objecttype name="pillar" color="#9ae6a8" />
 <objecttype name="vent" color="#9ae6a8" />
 <objecttype name="water_tank" color="#9ae6a8" />
 <objecttype name="skylight" color="#9ae6a8" />
 <objecttype name="dish" color="#9ae6a8" />
 <objecttype name="crates" color="#9ae6a8" />
 <objecttype name="drums" color="#9ae6a8" />
 <objecttype name="van" color="#9ae6a8" />
 <objecttype name="bollard" color="#9ae6a8" />
 <objecttype name="fountain" color="#9ae6a8" />
 <objecttype name="holo_tree" color="#9ae6a8" />
 <objecttype name="holo_blossom" color="#9ae6a8" />
 <objecttype name="kiosk" color="#9ae6a8" />
 <objecttype name="snowman" color="#9ae6a8" />
 <objecttype name="cone" color="#9ae6a8" />
 <objecttype name="lamp_mast" color="#9ae6a8" />
 <objecttype name="floodlight" color="#9ae6a8" />
 <objecttype name="globe_lamp" color="#9ae6a8" />
 <objecttype name="beacon" color="#9ae6a8" />
 <objecttype name="sign_noodles" color="#9ae6a8" />
 <objecttype name="sign_cat" color="#9ae6a8" />
 <objecttype name="sign_cocktail" color="#9ae6a8" />
 <objecttype name="sign_bolt" color="#9ae6a8" />
 <objecttype name="sign_fish" color="#9ae6a8" />
 <objecttype name="sign_anchor" color="#9ae6a8" />
 <objecttype name="sign_skate" color="#9ae6a8" />
 <objecttype name="sign_star" color="#9ae6a8" />
 <objecttype name="arrow_east" color="#9ae6a8" />
 <objecttype name="arrow_north" color="#9ae6a8" />
 <objecttype name="arrow_south" color="#9ae6a8" />
 <objecttype name="dash_across" color="#9ae6a8" />
 <objecttype name="dash_down" color="#9ae6a8" />
 <objecttype name="crossing" color="#9ae6a8" />
 <objecttype name="hazard" color="#9ae6a8" />
 <objecttype name="bay" color="#9ae6a8" />
 <objecttype name="manhole" color="#9ae6a8" />
 <objecttype name="drain" color="#9ae6a8" />
 <objecttype name="compass" color="#9ae6a8" />
 <objecttype name="snowflake" color="#9ae6a8" />
 <objecttype name="helipad" color="#9ae6a8" />
 <objecttype name="boost_east" color="#9ae6a8" />
 <objecttype name="stud_cyan" color="#9ae6a8" />
 <objecttype name="stud_pink" color="#9ae6a8" />
 <objecttype name="stud_amber" color="#9ae6a8" />
</objecttypes>

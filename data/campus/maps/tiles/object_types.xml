<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="flooring" color="#9ae6a8">
  <property name="surface" type="string" propertytype="surface" default="" />
 </objecttype>
 <objecttype name="wall" color="#9ae6a8">
  <property name="style" type="string" propertytype="wall_style" default="" />
 </objecttype>
 <objecttype name="entry" color="#9cc8f0" />
 <objecttype name="exit" color="#fff0b8" />
 <objecttype name="door" color="#ff9a8a">
  <property name="lock" type="string" propertytype="lock" default="none" />
  <property name="code" type="string" propertytype="" default="" />
 </objecttype>
 <objecttype name="room" color="#b0a0c0">
  <property name="dark" type="bool" propertytype="" default="false" />
 </objecttype>
 <objecttype name="switch" color="#b0a0c0">
  <property name="room" type="string" propertytype="" default="" />
  <property name="timer" type="float" propertytype="" default="0.0" />
 </objecttype>
 <objecttype name="key" color="#ffd98a">
  <property name="shape" type="string" propertytype="shape" default="round" />
 </objecttype>
 <objecttype name="coin" color="#ffd98a" />
 <objecttype name="donut" color="#ffd98a" />
 <objecttype name="first_aid_kit" color="#ffd98a" />
 <objecttype name="energy_drink" color="#ffd98a" />
 <objecttype name="lockpick" color="#ffd98a" />
 <objecttype name="note" color="#ffd98a">
  <property name="code" type="string" propertytype="" default="" />
  <property name="speaker" type="string" propertytype="speaker" default="narrator" />
  <property name="mood" type="string" propertytype="mood" default="calm" />
  <property name="text" type="string" propertytype="" default="" />
 </objecttype>
 <objecttype name="clue" color="#fff0b8">
  <property name="speaker" type="string" propertytype="speaker" default="narrator" />
  <property name="mood" type="string" propertytype="mood" default="calm" />
  <property name="text" type="string" propertytype="" default="" />
 </objecttype>
 <objecttype name="line" color="#f0b0e0">
  <property name="speaker" type="string" propertytype="speaker" default="narrator" />
  <property name="mood" type="string" propertytype="mood" default="calm" />
  <property name="text" type="string" propertytype="" default="" />
 </objecttype>
 <objecttype name="patrol" color="#7fb0e0">
  <property name="officer" type="string" propertytype="officer" default="pruitt" />
  <property name="difficulty" type="string" propertytype="difficulty" default="easy" />
  <property name="pause" type="float" propertytype="" default="0.0" />
  <property name="facing" type="float" propertytype="" default="0.0" />
  <property name="sweep" type="float" propertytype="" default="0.0" />
  <property name="sentry" type="bool" propertytype="" default="false" />
 </objecttype>
 <objecttype name="crumbs" color="#d8b080" />
 <objecttype name="entrance" color="#9cc8f0">
  <property name="building" type="string" propertytype="" default="" />
 </objecttype>
 <objecttype name="locker" color="#9ae6a8" />
 <objecttype name="desk" color="#9ae6a8" />
 <objecttype name="laundry_cart" color="#9ae6a8" />
 <objecttype name="dumpster" color="#9ae6a8" />
 <objecttype name="mascot_suit" color="#9ae6a8" />
 <objecttype name="broom_cupboard" color="#9ae6a8" />
 <objecttype name="ceiling_light" color="#9ae6a8" />
 <objecttype name="wall_lamp" color="#9ae6a8" />
 <objecttype name="window" color="#9ae6a8" />
 <objecttype name="notice_board" color="#9ae6a8" />
 <objecttype name="poster" color="#9ae6a8" />
 <objecttype name="clock" color="#9ae6a8" />
 <objecttype name="founder_portrait" color="#9ae6a8" />
 <objecttype name="extinguisher" color="#9ae6a8" />
 <objecttype name="rug" color="#9ae6a8" />
 <objecttype name="papers" color="#9ae6a8" />
 <objecttype name="wet_floor_sign" color="#9ae6a8" />
 <objecttype name="chair" color="#9ae6a8" />
 <objecttype name="bin" color="#9ae6a8" />
 <objecttype name="potted_plant" color="#9ae6a8" />
 <objecttype name="planter" color="#9ae6a8" />
 <objecttype name="pillar" color="#9ae6a8" />
 <objecttype name="sealed_lockers" color="#9ae6a8" />
 <objecttype name="vending_machine" color="#9ae6a8" />
 <objecttype name="water_cooler" color="#9ae6a8" />
 <objecttype name="couch" color="#9ae6a8" />
 <objecttype name="filing_cabinet" color="#9ae6a8" />
 <objecttype name="copier" color="#9ae6a8" />
 <objecttype name="counter" color="#9ae6a8" />
 <objecttype name="boxes" color="#9ae6a8" />
 <objecttype name="stanchion" color="#9ae6a8" />
 <objecttype name="low_shelf" color="#9ae6a8" />
 <objecttype name="bookcase" color="#9ae6a8" />
 <objecttype name="reading_table" color="#9ae6a8" />
 <objecttype name="book_cart" color="#9ae6a8" />
 <objecttype name="globe" color="#9ae6a8" />
 <objecttype name="stuffed_bear" color="#9ae6a8" />
 <objecttype name="display_case" color="#9ae6a8" />
 <objecttype name="workbench" color="#9ae6a8" />
 <objecttype name="lathe" color="#9ae6a8" />
 <objecttype name="robot_arm" color="#9ae6a8" />
 <objecttype name="tool_rack" color="#9ae6a8" />
 <objecttype name="go_kart" color="#9ae6a8" />
 <objecttype name="oil_drum" color="#9ae6a8" />
 <objecttype name="boiler" color="#9ae6a8" />
 <objecttype name="bench" color="#9ae6a8" />
 <objecttype name="bleachers" color="#9ae6a8" />
 <objecttype name="mat_stack" color="#9ae6a8" />
 <objecttype name="ball_cart" color="#9ae6a8" />
 <objecttype name="hoop" color="#9ae6a8" />
 <objecttype name="trophy_case" color="#9ae6a8" />
 <objecttype name="centre_circle" color="#9ae6a8" />
 <objecttype name="pennants" color="#9ae6a8" />
 <objecttype name="lab_bench" color="#9ae6a8" />
 <objecttype name="fume_hood" color="#9ae6a8" />
 <objecttype name="specimen_tank" color="#9ae6a8" />
 <objecttype name="skeleton" color="#9ae6a8" />
 <objecttype name="server_rack" color="#9ae6a8" />
 <objecttype name="tesla_coil" color="#9ae6a8" />
 <objecttype name="chalkboard" color="#9ae6a8" />
 <objecttype name="wall_pipes" color="#9ae6a8" />
 <objecttype name="cage_lamp" color="#9ae6a8" />
 <objecttype name="dining_table" color="#9ae6a8" />
 <objecttype name="salad_bar" color="#9ae6a8" />
 <objecttype name="stove" color="#9ae6a8" />
 <objecttype name="fridge" color="#9ae6a8" />
 <objecttype name="arcade_cabinet" color="#9ae6a8" />
 <objecttype name="donut_rack" color="#9ae6a8" />
 <objecttype name="charter_table" color="#9ae6a8" />
 <objecttype name="liebeary" color="#9ae6a8" />
 <objecttype name="mechung" color="#9ae6a8" />
 <objecttype name="arena" color="#9ae6a8" />
 <objecttype name="science" color="#9ae6a8" />
 <objecttype name="rares" color="#9ae6a8" />
 <objecttype name="planetarium" color="#9ae6a8" />
 <objecttype name="reuben" color="#9ae6a8" />
 <objecttype name="pearl_hall" color="#9ae6a8" />
 <objecttype name="maple" color="#9ae6a8" />
 <objecttype name="birch" color="#9ae6a8" />
 <objecttype name="fir" color="#9ae6a8" />
 <objecttype name="hedge" color="#9ae6a8" />
 <objecttype name="shrub" color="#9ae6a8" />
 <objecttype name="flower_bed" color="#9ae6a8" />
 <objecttype name="lamp_post" color="#9ae6a8" />
 <objecttype name="park_bench" color="#9ae6a8" />
 <objecttype name="bike_rack" color="#9ae6a8" />
 <objecttype name="founder_statue" color="#9ae6a8" />
 <objecttype name="fountain" color="#9ae6a8" />
 <objecttype name="signpost" color="#9ae6a8" />
 <objecttype name="golf_cart" color="#9ae6a8" />
 <objecttype name="emergency_phone" color="#9ae6a8" />
 <objecttype name="sale_sign" color="#9ae6a8" />
 <objecttype name="goose" color="#9ae6a8" />
 <objecttype name="manhole" color="#9ae6a8" />
 <objecttype name="porch_light" color="#9ae6a8" />
</objecttypes>

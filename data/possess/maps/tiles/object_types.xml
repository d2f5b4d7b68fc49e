<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="terrain" color="#9ae6a8">
  <property name="surface" type="string" propertytype="surface" default="" />
 </objecttype>
 <objecttype name="wall" color="#9ae6a8">
  <property name="style" type="string" propertytype="wall_style" default="" />
 </objecttype>
 <objecttype name="spawn" color="#ffd98a">
  <property name="kind" type="string" propertytype="" default="" />
 </objecttype>
 <objecttype name="entry" color="#9cc8f0" />
 <objecttype name="exit" color="#fff0b8" />
 <objecttype name="boss" color="#ff9a8a" />
 <objecttype name="torch" color="#9ae6a8" />
 <objecttype name="window" color="#9ae6a8" />
 <objecttype name="cell_door" color="#9ae6a8" />
 <objecttype name="chains" color="#9ae6a8" />
 <objecttype name="banner" color="#9ae6a8" />
 <objecttype name="outfall" color="#9ae6a8" />
 <objecttype name="brazier" color="#9ae6a8" />
 <objecttype name="pillar" color="#9ae6a8" />
 <objecttype name="broken_pillar" color="#9ae6a8" />
 <objecttype name="bars" color="#9ae6a8" />
 <objecttype name="bars_side" color="#9ae6a8" />
 <objecttype name="cage" color="#9ae6a8" />
 <objecttype name="barrel" color="#9ae6a8" />
 <objecttype name="crates" color="#9ae6a8" />
 <objecttype name="table" color="#9ae6a8" />
 <objecttype name="rack" color="#9ae6a8" />
 <objecttype name="cot" color="#9ae6a8" />
 <objecttype name="stocks" color="#9ae6a8" />
 <objecttype name="lances" color="#9ae6a8" />
 <objecttype name="cauldron" color="#9ae6a8" />
 <objecttype name="throne" color="#9ae6a8" />
 <objecttype name="skulls" color="#9ae6a8" />
 <objecttype name="bones" color="#9ae6a8" />
 <objecttype name="straw" color="#9ae6a8" />
 <objecttype name="rubble" color="#9ae6a8" />
 <objecttype name="drain" color="#9ae6a8" />
 <objecttype name="great_grate" color="#9ae6a8" />
 <objecttype name="stalagmite" color="#9ae6a8" />
 <objecttype name="dripstones" color="#9ae6a8" />
 <objecttype name="boulder" color="#9ae6a8" />
 <objecttype name="crystal" color="#9ae6a8" />
 <objecttype name="amethyst" color="#9ae6a8" />
 <objecttype name="shards" color="#9ae6a8" />
 <objecttype name="great_fungus" color="#9ae6a8" />
 <objecttype name="glowcaps" color="#9ae6a8" />
 <objecttype name="embercaps" color="#9ae6a8" />
 <objecttype name="lantern" color="#9ae6a8" />
 <objecttype name="eggs" color="#9ae6a8" />
 <objecttype name="cocoon" color="#9ae6a8" />
 <objecttype name="roots" color="#9ae6a8" />
 <objecttype name="vein" color="#9ae6a8" />
 <objecttype name="rib" color="#9ae6a8" />
 <objecttype name="great_skull" color="#9ae6a8" />
 <objecttype name="web" color="#9ae6a8" />
 <objecttype name="burrow" color="#9ae6a8" />
 <objecttype name="sconce" color="#9ae6a8" />
 <objecttype name="tapestry" color="#9ae6a8" />
 <objecttype name="niche" color="#9ae6a8" />
 <objecttype name="rose_window" color="#9ae6a8" />
 <objecttype name="witchfire" color="#9ae6a8" />
 <objecttype name="column" color="#9ae6a8" />
 <objecttype name="obelisk" color="#9ae6a8" />
 <objecttype name="idol" color="#9ae6a8" />
 <objecttype name="candles" color="#9ae6a8" />
 <objecttype name="candelabrum" color="#9ae6a8" />
 <objecttype name="altar" color="#9ae6a8" />
 <objecttype name="tomb" color="#9ae6a8" />
 <objecttype name="pew" color="#9ae6a8" />
 <objecttype name="urn" color="#9ae6a8" />
 <objecttype name="sigil" color="#9ae6a8" />
 <objecttype name="great_sigil" color="#9ae6a8" />
</objecttypes>

<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="ground" color="#9ae6a8">
  <property name="surface" type="string" propertytype="surface" default="" />
 </objecttype>
 <objecttype name="wall" color="#9ae6a8">
  <property name="style" type="string" propertytype="wall_style" default="" />
 </objecttype>
 <objecttype name="roof" color="#9ae6a8">
  <property name="style" type="string" propertytype="roof_style" default="" />
 </objecttype>
 <objecttype name="spawn" color="#ffd98a" />
 <objecttype name="door" color="#ff9a8a" />
 <objecttype name="area" color="#9cc8f0" />
 <objecttype name="viewpoint" color="#b0a0c0" />
 <objecttype name="oak" color="#9ae6a8" />
 <objecttype name="maple" color="#9ae6a8" />
 <objecttype name="plum" color="#9ae6a8" />
 <objecttype name="pine" color="#9ae6a8" />
 <objecttype name="snow_pine" color="#9ae6a8" />
 <objecttype name="willow" color="#9ae6a8" />
 <objecttype name="dead_tree" color="#9ae6a8" />
 <objecttype name="oak_bush" color="#9ae6a8" />
 <objecttype name="maple_bush" color="#9ae6a8" />
 <objecttype name="plum_bush" color="#9ae6a8" />
 <objecttype name="snow_bush" color="#9ae6a8" />
 <objecttype name="reeds" color="#9ae6a8" />
 <objecttype name="tall_grass" color="#9ae6a8" />
 <objecttype name="fern" color="#9ae6a8" />
 <objecttype name="stump" color="#9ae6a8" />
 <objecttype name="rock" color="#9ae6a8" />
 <objecttype name="boulder" color="#9ae6a8" />
 <objecttype name="log" color="#9ae6a8" />
 <objecttype name="giant_shroom" color="#9ae6a8" />
 <objecttype name="shroom" color="#9ae6a8" />
 <objecttype name="barrel" color="#9ae6a8" />
 <objecttype name="crate" color="#9ae6a8" />
 <objecttype name="crate_stack" color="#9ae6a8" />
 <objecttype name="haystack" color="#9ae6a8" />
 <objecttype name="woodpile" color="#9ae6a8" />
 <objecttype name="well" color="#9ae6a8" />
 <objecttype name="fence" color="#9ae6a8" />
 <objecttype name="fence_side" color="#9ae6a8" />
 <objecttype name="low_wall" color="#9ae6a8" />
 <objecttype name="pumpkin" color="#9ae6a8" />
 <objecttype name="scarecrow" color="#9ae6a8" />
 <objecttype name="signpost" color="#9ae6a8" />
 <objecttype name="cart" color="#9ae6a8" />
 <objecttype name="stall" color="#9ae6a8" />
 <objecttype name="tent" color="#9ae6a8" />
 <objecttype name="boat" color="#9ae6a8" />
 <objecttype name="grave" color="#9ae6a8" />
 <objecttype name="tomb" color="#9ae6a8" />
 <objecttype name="pillar" color="#9ae6a8" />
 <objecttype name="broken_pillar" color="#9ae6a8" />
 <objecttype name="statue" color="#9ae6a8" />
 <objecttype name="standing_stone" color="#9ae6a8" />
 <objecttype name="campfire" color="#9ae6a8" />
 <objecttype name="brazier" color="#9ae6a8" />
 <objecttype name="lamp" color="#9ae6a8" />
 <objecttype name="hearth" color="#9ae6a8" />
 <objecttype name="candles" color="#9ae6a8" />
 <objecttype name="jack_o_lantern" color="#9ae6a8" />
 <objecttype name="cauldron" color="#9ae6a8" />
 <objecttype name="bookshelf" color="#9ae6a8" />
 <objecttype name="potion_shelf" color="#9ae6a8" />
 <objecttype name="wardrobe" color="#9ae6a8" />
 <objecttype name="bed" color="#9ae6a8" />
 <objecttype name="table" color="#9ae6a8" />
 <objecttype name="round_table" color="#9ae6a8" />
 <objecttype name="counter" color="#9ae6a8" />
 <objecttype name="pew" color="#9ae6a8" />
 <objecttype name="altar" color="#9ae6a8" />
 <objecttype name="chest" color="#9ae6a8" />
 <objecttype name="sacks" color="#9ae6a8" />
 <objecttype name="anvil" color="#9ae6a8" />
 <objecttype name="stool" color="#9ae6a8" />
 <objecttype name="crystal_ball" color="#9ae6a8" />
 <objecttype name="books" color="#9ae6a8" />
 <objecttype name="lily" color="#9ae6a8" />
 <objecttype name="lotus" color="#9ae6a8" />
 <objecttype name="rug" color="#9ae6a8" />
 <objecttype name="round_rug" color="#9ae6a8" />
 <objecttype name="rune_circle" color="#9ae6a8" />
 <objecttype name="bedroll" color="#9ae6a8" />
 <objecttype name="bones" color="#9ae6a8" />
 <objecttype name="straw" color="#9ae6a8" />
 <objecttype name="tower" color="#9ae6a8" />
 <objecttype name="bastion" color="#9ae6a8" />
 <objecttype name="portcullis" color="#9ae6a8" />
 <objecttype name="postern" color="#9ae6a8" />
 <objecttype name="banner" color="#9ae6a8" />
 <objecttype name="armour" color="#9ae6a8" />
 <objecttype name="throne" color="#9ae6a8" />
 <objecttype name="weapon_rack" color="#9ae6a8" />
 <objecttype name="target" color="#9ae6a8" />
 <objecttype name="hedge" color="#9ae6a8" />
 <objecttype name="topiary" color="#9ae6a8" />
 <objecttype name="fountain" color="#9ae6a8" />
 <objecttype name="carpet" color="#9ae6a8" />
 <objecttype name="stalagmite" color="#9ae6a8" />
 <objecttype name="dripstones" color="#9ae6a8" />
 <objecttype name="crystal" color="#9ae6a8" />
 <objecttype name="amethyst" color="#9ae6a8" />
 <objecttype name="crystal_shards" color="#9ae6a8" />
 <objecttype name="mine_cart" color="#9ae6a8" />
 <objecttype name="pit_prop" color="#9ae6a8" />
 <objecttype name="rails" color="#9ae6a8" />
 <objecttype name="rails_side" color="#9ae6a8" />
 <objecttype name="scree" color="#9ae6a8" />
 <objecttype name="wisp_lamp" color="#9ae6a8" />
 <objecttype name="wisp" color="#9ae6a8" />
 <objecttype name="grave_cross" color="#9ae6a8" />
 <objecttype name="railing" color="#9ae6a8" />
 <objecttype name="piling" color="#9ae6a8" />
</objecttypes>

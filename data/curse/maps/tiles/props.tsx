<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="48" tileheight="48" tilecount="72" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="oak">
  <image width="48" height="48" source="props/oak.png"/>
 </tile>
 <tile id="1" type="maple">
  <image width="48" height="48" source="props/maple.png"/>
 </tile>
 <tile id="2" type="plum">
  <image width="48" height="48" source="props/plum.png"/>
 </tile>
 <tile id="3" type="pine">
  <image width="48" height="48" source="props/pine.png"/>
 </tile>
 <tile id="4" type="snow_pine">
  <image width="48" height="48" source="props/snow_pine.png"/>
 </tile>
 <tile id="5" type="willow">
  <image width="48" height="48" source="props/willow.png"/>
 </tile>
 <tile id="6" type="dead_tree">
  <image width="48" height="48" source="props/dead_tree.png"/>
 </tile>
 <tile id="7" type="oak_bush">
  <image width="48" height="48" source="props/oak_bush.png"/>
 </tile>
 <tile id="8" type="maple_bush">
  <image width="48" height="48" source="props/maple_bush.png"/>
 </tile>
 <tile id="9" type="plum_bush">
  <image width="48" height="48" source="props/plum_bush.png"/>
 </tile>
 <tile id="10" type="snow_bush">
  <image width="48" height="48" source="props/snow_bush.png"/>
 </tile>
 <tile id="11" type="reeds">
  <image width="48" height="48" source="props/reeds.png"/>
 </tile>
 <tile id="12" type="tall_grass">
  <image width="48" height="48" source="props/tall_grass.png"/>
 </tile>
 <tile id="13" type="fern">
  <image width="48" height="48" source="props/fern.png"/>
 </tile>
 <tile id="14" type="stump">
  <image width="48" height="48" source="props/stump.png"/>
 </tile>
 <tile id="15" type="rock">
  <image width="48" height="48" source="props/rock.png"/>
 </tile>
 <tile id="16" type="boulder">
  <image width="48" height="48" source="props/boulder.png"/>
 </tile>
 <tile id="17" type="log">
  <image width="48" height="48" source="props/log.png"/>
 </tile>
 <tile id="18" type="giant_shroom">
  <image width="48" height="48" source="props/giant_shroom.png"/>
 </tile>
 <tile id="19" type="shroom">
  <image width="48" height="48" source="props/shroom.png"/>
 </tile>
 <tile id="20" type="barrel">
  <image width="48" height="48" source="props/barrel.png"/>
 </tile>
 <tile id="21" type="crate">
  <image width="48" height="48" source="props/crate.png"/>
 </tile>
 <tile id="22" type="crate_stack">
  <image width="48" height="48" source="props/crate_stack.png"/>
 </tile>
 <tile id="23" type="haystack">
  <image width="48" height="48" source="props/haystack.png"/>
 </tile>
 <tile id="24" type="woodpile">
  <image width="48" height="48" source="props/woodpile.png"/>
 </tile>
 <tile id="25" type="well">
  <image width="48" height="48" source="props/well.png"/>
 </tile>
 <tile id="26" type="fence">
  <image width="48" height="48" source="props/fence.png"/>
 </tile>
 <tile id="27" type="fence_side">
  <image width="48" height="48" source="props/fence_side.png"/>
 </tile>
 <tile id="28" type="low_wall">
  <image width="48" height="48" source="props/low_wall.png"/>
 </tile>
 <tile id="29" type="pumpkin">
  <image width="48" height="48" source="props/pumpkin.png"/>
 </tile>
 <tile id="30" type="scarecrow">
  <image width="48" height="48" source="props/scarecrow.png"/>
 </tile>
 <tile id="31" type="signpost">
  <image width="48" height="48" source="props/signpost.png"/>
 </tile>
 <tile id="32" type="cart">
  <image width="48" height="48" source="props/cart.png"/>
 </tile>
 <tile id="33" type="stall">
  <image width="48" height="48" source="props/stall.png"/>
 </tile>
 <tile id="34" type="tent">
  <image width="48" height="48" source="props/tent.png"/>
 </tile>
 <tile id="35" type="boat">
  <image width="48" height="48" source="props/boat.png"/>
 </tile>
 <tile id="36" type="grave">
  <image width="48" height="48" source="props/grave.png"/>
 </tile>
 <tile id="37" type="tomb">
  <image width="48" height="48" source="props/tomb.png"/>
 </tile>
 <tile id="38" type="pillar">
  <image width="48" height="48" source="props/pillar.png"/>
 </tile>
 <tile id="39" type="broken_pillar">
  <image width="48" height="48" source="props/broken_pillar.png"/>
 </tile>
 <tile id="40" type="statue">
  <image width="48" height="48" source="props/statue.png"/>
 </tile>
 <tile id="41" type="standing_stone">
  <image width="48" height="48" source="props/standing_stone.png"/>
 </tile>
 <tile id="42" type="campfire">
  <image width="48" height="48" source="props/campfire.png"/>
 </tile>
 <tile id="43" type="brazier">
  <image width="48" height="48" source="props/brazier.png"/>
 </tile>
 <tile id="44" type="lamp">
  <image width="48" height="48" source="props/lamp.png"/>
 </tile>
 <tile id="45" type="hearth">
  <image width="48" height="48" source="props/hearth.png"/>
 </tile>
 <tile id="46" type="candles">
  <image width="48" height="48" source="props/candles.png"/>
 </tile>
 <tile id="47" type="jack_o_lantern">
  <image width="48" height="48" source="props/jack_o_lantern.png"/>
 </tile>
 <tile id="48" type="cauldron">
  <image width="48" height="48" source="props/cauldron.png"/>
 </tile>
 <tile id="49" type="bookshelf">
  <image width="48" height="48" source="props/bookshelf.png"/>
 </tile>
 <tile id="50" type="potion_shelf">
  <image width="48" height="48" source="props/potion_shelf.png"/>
 </tile>
 <tile id="51" type="wardrobe">
  <image width="48" height="48" source="props/wardrobe.png"/>
 </tile>
 <tile id="52" type="bed">
  <image width="48" height="48" source="props/bed.png"/>
 </tile>
 <tile id="53" type="table">
  <image width="48" height="48" source="props/table.png"/>
 </tile>
 <tile id="54" type="round_table">
  <image width="48" height="48" source="props/round_table.png"/>
 </tile>
 <tile id="55" type="counter">
  <image width="48" height="48" source="props/counter.png"/>
 </tile>
 <tile id="56" type="pew">
  <image width="48" height="48" source="props/pew.png"/>
 </tile>
 <tile id="57" type="altar">
  <image width="48" height="48" source="props/altar.png"/>
 </tile>
 <tile id="58" type="chest">
  <image width="48" height="48" source="props/chest.png"/>
 </tile>
 <tile id="59" type="sacks">
  <image width="48" height="48" source="props/sacks.png"/>
 </tile>
 <tile id="60" type="anvil">
  <image width="48" height="48" source="props/anvil.png"/>
 </tile>
 <tile id="61" type="stool">
  <image width="48" height="48" source="props/stool.png"/>
 </tile>
 <tile id="62" type="crystal_ball">
  <image width="48" height="48" source="props/crystal_ball.png"/>
 </tile>
 <tile id="63" type="books">
  <image width="48" height="48" source="props/books.png"/>
 </tile>
 <tile id="64" type="lily">
  <image width="48" height="48" source="props/lily.png"/>
 </tile>
 <tile id="65" type="lotus">
  <image width="48" height="48" source="props/lotus.png"/>
 </tile>
 <tile id="66" type="rug">
  <image width="48" height="48" source="props/rug.png"/>
 </tile>
 <tile id="67" type="round_rug">
  <image width="48" height="48" source="props/round_rug.png"/>
 </tile>
 <tile id="68" type="rune_circle">
  <image width="48" height="48" source="props/rune_circle.png"/>
 </tile>
 <tile id="69" type="bedroll">
  <image width="48" height="48" source="props/bedroll.png"/>
 </tile>
 <tile id="70" type="bones">
  <image width="48" height="48" source="props/bones.png"/>
 </tile>
 <tile id="71" type="straw">
  <image width="48" height="48" source="props/straw.png"/>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="260" tileheight="848" tilecount="100" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="oak">
  <image width="240" height="472" source="props/oak.png"/>
 </tile>
 <tile id="1" type="maple">
  <image width="240" height="472" source="props/maple.png"/>
 </tile>
 <tile id="2" type="plum">
  <image width="240" height="472" source="props/plum.png"/>
 </tile>
 <tile id="3" type="pine">
  <image width="156" height="504" source="props/pine.png"/>
 </tile>
 <tile id="4" type="snow_pine">
  <image width="156" height="504" source="props/snow_pine.png"/>
 </tile>
 <tile id="5" type="willow">
  <image width="224" height="460" source="props/willow.png"/>
 </tile>
 <tile id="6" type="dead_tree">
  <image width="240" height="432" source="props/dead_tree.png"/>
 </tile>
 <tile id="7" type="oak_bush">
  <image width="110" height="130" source="props/oak_bush.png"/>
 </tile>
 <tile id="8" type="maple_bush">
  <image width="110" height="130" source="props/maple_bush.png"/>
 </tile>
 <tile id="9" type="plum_bush">
  <image width="110" height="130" source="props/plum_bush.png"/>
 </tile>
 <tile id="10" type="snow_bush">
  <image width="110" height="130" source="props/snow_bush.png"/>
 </tile>
 <tile id="11" type="reeds">
  <image width="108" height="164" source="props/reeds.png"/>
 </tile>
 <tile id="12" type="tall_grass">
  <image width="70" height="88" source="props/tall_grass.png"/>
 </tile>
 <tile id="13" type="fern">
  <image width="88" height="104" source="props/fern.png"/>
 </tile>
 <tile id="14" type="stump">
  <image width="58" height="64" source="props/stump.png"/>
 </tile>
 <tile id="15" type="rock">
  <image width="48" height="40" source="props/rock.png"/>
 </tile>
 <tile id="16" type="boulder">
  <image width="100" height="136" source="props/boulder.png"/>
 </tile>
 <tile id="17" type="log">
  <image width="92" height="38" source="props/log.png"/>
 </tile>
 <tile id="18" type="giant_shroom">
  <image width="122" height="254" source="props/giant_shroom.png"/>
 </tile>
 <tile id="19" type="shroom">
  <image width="42" height="50" source="props/shroom.png"/>
 </tile>
 <tile id="20" type="barrel">
  <image width="48" height="102" source="props/barrel.png"/>
 </tile>
 <tile id="21" type="crate">
  <image width="54" height="96" source="props/crate.png"/>
 </tile>
 <tile id="22" type="crate_stack">
  <image width="100" height="184" source="props/crate_stack.png"/>
 </tile>
 <tile id="23" type="haystack">
  <image width="120" height="204" source="props/haystack.png"/>
 </tile>
 <tile id="24" type="woodpile">
  <image width="102" height="124" source="props/woodpile.png"/>
 </tile>
 <tile id="25" type="well">
  <image width="108" height="238" source="props/well.png"/>
 </tile>
 <tile id="26" type="fence">
  <image width="106" height="84" source="props/fence.png"/>
 </tile>
 <tile id="27" type="fence_side">
  <image width="30" height="152" source="props/fence_side.png"/>
 </tile>
 <tile id="28" type="low_wall">
  <image width="132" height="106" source="props/low_wall.png"/>
 </tile>
 <tile id="29" type="pumpkin">
  <image width="50" height="64" source="props/pumpkin.png"/>
 </tile>
 <tile id="30" type="scarecrow">
  <image width="96" height="232" source="props/scarecrow.png"/>
 </tile>
 <tile id="31" type="signpost">
  <image width="68" height="156" source="props/signpost.png"/>
 </tile>
 <tile id="32" type="cart">
  <image width="150" height="156" source="props/cart.png"/>
 </tile>
 <tile id="33" type="stall">
  <image width="148" height="256" source="props/stall.png"/>
 </tile>
 <tile id="34" type="tent">
  <image width="172" height="256" source="props/tent.png"/>
 </tile>
 <tile id="35" type="boat">
  <image width="142" height="96" source="props/boat.png"/>
 </tile>
 <tile id="36" type="grave">
  <image width="46" height="88" source="props/grave.png"/>
 </tile>
 <tile id="37" type="tomb">
  <image width="106" height="120" source="props/tomb.png"/>
 </tile>
 <tile id="38" type="pillar">
  <image width="52" height="288" source="props/pillar.png"/>
 </tile>
 <tile id="39" type="broken_pillar">
  <image width="66" height="128" source="props/broken_pillar.png"/>
 </tile>
 <tile id="40" type="statue">
  <image width="76" height="264" source="props/statue.png"/>
 </tile>
 <tile id="41" type="standing_stone">
  <image width="62" height="218" source="props/standing_stone.png"/>
 </tile>
 <tile id="42" type="campfire">
  <image width="96" height="70" source="props/campfire.png"/>
 </tile>
 <tile id="43" type="brazier">
  <image width="50" height="122" source="props/brazier.png"/>
 </tile>
 <tile id="44" type="lamp">
  <image width="80" height="238" source="props/lamp.png"/>
 </tile>
 <tile id="45" type="hearth">
  <image width="112" height="284" source="props/hearth.png"/>
 </tile>
 <tile id="46" type="candles">
  <image width="42" height="74" source="props/candles.png"/>
 </tile>
 <tile id="47" type="jack_o_lantern">
  <image width="54" height="76" source="props/jack_o_lantern.png"/>
 </tile>
 <tile id="48" type="cauldron">
  <image width="60" height="122" source="props/cauldron.png"/>
 </tile>
 <tile id="49" type="bookshelf">
  <image width="108" height="250" source="props/bookshelf.png"/>
 </tile>
 <tile id="50" type="potion_shelf">
  <image width="108" height="264" source="props/potion_shelf.png"/>
 </tile>
 <tile id="51" type="wardrobe">
  <image width="80" height="240" source="props/wardrobe.png"/>
 </tile>
 <tile id="52" type="bed">
  <image width="76" height="182" source="props/bed.png"/>
 </tile>
 <tile id="53" type="table">
  <image width="104" height="108" source="props/table.png"/>
 </tile>
 <tile id="54" type="round_table">
  <image width="66" height="98" source="props/round_table.png"/>
 </tile>
 <tile id="55" type="counter">
  <image width="154" height="124" source="props/counter.png"/>
 </tile>
 <tile id="56" type="pew">
  <image width="126" height="128" source="props/pew.png"/>
 </tile>
 <tile id="57" type="altar">
  <image width="106" height="126" source="props/altar.png"/>
 </tile>
 <tile id="58" type="chest">
  <image width="58" height="86" source="props/chest.png"/>
 </tile>
 <tile id="59" type="sacks">
  <image width="72" height="118" source="props/sacks.png"/>
 </tile>
 <tile id="60" type="anvil">
  <image width="64" height="86" source="props/anvil.png"/>
 </tile>
 <tile id="61" type="stool">
  <image width="36" height="62" source="props/stool.png"/>
 </tile>
 <tile id="62" type="crystal_ball">
  <image width="46" height="132" source="props/crystal_ball.png"/>
 </tile>
 <tile id="63" type="books">
  <image width="50" height="128" source="props/books.png"/>
 </tile>
 <tile id="64" type="lily">
  <image width="58" height="38" source="props/lily.png"/>
 </tile>
 <tile id="65" type="lotus">
  <image width="44" height="34" source="props/lotus.png"/>
 </tile>
 <tile id="66" type="rug">
  <image width="152" height="100" source="props/rug.png"/>
 </tile>
 <tile id="67" type="round_rug">
  <image width="116" height="98" source="props/round_rug.png"/>
 </tile>
 <tile id="68" type="rune_circle">
  <image width="192" height="192" source="props/rune_circle.png"/>
 </tile>
 <tile id="69" type="bedroll">
  <image width="56" height="94" source="props/bedroll.png"/>
 </tile>
 <tile id="70" type="bones">
  <image width="68" height="46" source="props/bones.png"/>
 </tile>
 <tile id="71" type="straw">
  <image width="96" height="68" source="props/straw.png"/>
 </tile>
 <tile id="72" type="tower">
  <image width="244" height="848" source="props/tower.png"/>
 </tile>
 <tile id="73" type="bastion">
  <image width="244" height="584" source="props/bastion.png"/>
 </tile>
 <tile id="74" type="portcullis">
  <image width="212" height="468" source="props/portcullis.png"/>
 </tile>
 <tile id="75" type="postern">
  <image width="116" height="364" source="props/postern.png"/>
 </tile>
 <tile id="76" type="banner">
  <image width="60" height="292" source="props/banner.png"/>
 </tile>
 <tile id="77" type="armour">
  <image width="70" height="232" source="props/armour.png"/>
 </tile>
 <tile id="78" type="throne">
  <image width="96" height="260" source="props/throne.png"/>
 </tile>
 <tile id="79" type="weapon_rack">
  <image width="92" height="208" source="props/weapon_rack.png"/>
 </tile>
 <tile id="80" type="target">
  <image width="68" height="160" source="props/target.png"/>
 </tile>
 <tile id="81" type="hedge">
  <image width="124" height="160" source="props/hedge.png"/>
 </tile>
 <tile id="82" type="topiary">
  <image width="70" height="240" source="props/topiary.png"/>
 </tile>
 <tile id="83" type="fountain">
  <image width="152" height="228" source="props/fountain.png"/>
 </tile>
 <tile id="84" type="carpet">
  <image width="100" height="98" source="props/carpet.png"/>
 </tile>
 <tile id="85" type="stalagmite">
  <image width="88" height="244" source="props/stalagmite.png"/>
 </tile>
 <tile id="86" type="dripstones">
  <image width="54" height="76" source="props/dripstones.png"/>
 </tile>
 <tile id="87" type="crystal">
  <image width="116" height="216" source="props/crystal.png"/>
 </tile>
 <tile id="88" type="amethyst">
  <image width="116" height="216" source="props/amethyst.png"/>
 </tile>
 <tile id="89" type="crystal_shards">
  <image width="42" height="68" source="props/crystal_shards.png"/>
 </tile>
 <tile id="90" type="mine_cart">
  <image width="92" height="136" source="props/mine_cart.png"/>
 </tile>
 <tile id="91" type="pit_prop">
  <image width="216" height="300" source="props/pit_prop.png"/>
 </tile>
 <tile id="92" type="rails">
  <image width="100" height="100" source="props/rails.png"/>
 </tile>
 <tile id="93" type="rails_side">
  <image width="100" height="100" source="props/rails_side.png"/>
 </tile>
 <tile id="94" type="scree">
  <image width="260" height="200" source="props/scree.png"/>
 </tile>
 <tile id="95" type="wisp_lamp">
  <image width="92" height="248" source="props/wisp_lamp.png"/>
 </tile>
 <tile id="96" type="wisp">
  <image width="36" height="128" source="props/wisp.png"/>
 </tile>
 <tile id="97" type="grave_cross">
  <image width="56" height="152" source="props/grave_cross.png"/>
 </tile>
 <tile id="98" type="railing">
  <image width="112" height="124" source="props/railing.png"/>
 </tile>
 <tile id="99" type="piling">
  <image width="24" height="76" source="props/piling.png"/>
 </tile>
</tileset>

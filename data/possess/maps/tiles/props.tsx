<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="368" tileheight="352" tilecount="61" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="torch">
  <image width="28" height="124" source="props/torch.png"/>
 </tile>
 <tile id="1" type="window">
  <image width="152" height="184" source="props/window.png"/>
 </tile>
 <tile id="2" type="cell_door">
  <image width="68" height="152" source="props/cell_door.png"/>
 </tile>
 <tile id="3" type="chains">
  <image width="56" height="152" source="props/chains.png"/>
 </tile>
 <tile id="4" type="banner">
  <image width="52" height="160" source="props/banner.png"/>
 </tile>
 <tile id="5" type="outfall">
  <image width="80" height="156" source="props/outfall.png"/>
 </tile>
 <tile id="6" type="brazier">
  <image width="60" height="108" source="props/brazier.png"/>
 </tile>
 <tile id="7" type="pillar">
  <image width="68" height="244" source="props/pillar.png"/>
 </tile>
 <tile id="8" type="broken_pillar">
  <image width="68" height="124" source="props/broken_pillar.png"/>
 </tile>
 <tile id="9" type="bars">
  <image width="104" height="144" source="props/bars.png"/>
 </tile>
 <tile id="10" type="bars_side">
  <image width="24" height="232" source="props/bars_side.png"/>
 </tile>
 <tile id="11" type="cage">
  <image width="76" height="200" source="props/cage.png"/>
 </tile>
 <tile id="12" type="barrel">
  <image width="48" height="100" source="props/barrel.png"/>
 </tile>
 <tile id="13" type="crates">
  <image width="88" height="160" source="props/crates.png"/>
 </tile>
 <tile id="14" type="table">
  <image width="148" height="132" source="props/table.png"/>
 </tile>
 <tile id="15" type="rack">
  <image width="128" height="132" source="props/rack.png"/>
 </tile>
 <tile id="16" type="cot">
  <image width="114" height="132" source="props/cot.png"/>
 </tile>
 <tile id="17" type="stocks">
  <image width="84" height="132" source="props/stocks.png"/>
 </tile>
 <tile id="18" type="lances">
  <image width="68" height="168" source="props/lances.png"/>
 </tile>
 <tile id="19" type="cauldron">
  <image width="80" height="124" source="props/cauldron.png"/>
 </tile>
 <tile id="20" type="throne">
  <image width="104" height="244" source="props/throne.png"/>
 </tile>
 <tile id="21" type="skulls">
  <image width="56" height="68" source="props/skulls.png"/>
 </tile>
 <tile id="22" type="bones">
  <image width="72" height="44" source="props/bones.png"/>
 </tile>
 <tile id="23" type="straw">
  <image width="108" height="72" source="props/straw.png"/>
 </tile>
 <tile id="24" type="rubble">
  <image width="84" height="56" source="props/rubble.png"/>
 </tile>
 <tile id="25" type="drain">
  <image width="84" height="64" source="props/drain.png"/>
 </tile>
 <tile id="26" type="great_grate">
  <image width="212" height="192" source="props/great_grate.png"/>
 </tile>
 <tile id="27" type="stalagmite">
  <image width="92" height="216" source="props/stalagmite.png"/>
 </tile>
 <tile id="28" type="dripstones">
  <image width="56" height="84" source="props/dripstones.png"/>
 </tile>
 <tile id="29" type="boulder">
  <image width="100" height="124" source="props/boulder.png"/>
 </tile>
 <tile id="30" type="crystal">
  <image width="116" height="216" source="props/crystal.png"/>
 </tile>
 <tile id="31" type="amethyst">
  <image width="116" height="216" source="props/amethyst.png"/>
 </tile>
 <tile id="32" type="shards">
  <image width="42" height="68" source="props/shards.png"/>
 </tile>
 <tile id="33" type="great_fungus">
  <image width="100" height="208" source="props/great_fungus.png"/>
 </tile>
 <tile id="34" type="glowcaps">
  <image width="56" height="72" source="props/glowcaps.png"/>
 </tile>
 <tile id="35" type="embercaps">
  <image width="56" height="72" source="props/embercaps.png"/>
 </tile>
 <tile id="36" type="lantern">
  <image width="48" height="208" source="props/lantern.png"/>
 </tile>
 <tile id="37" type="eggs">
  <image width="88" height="108" source="props/eggs.png"/>
 </tile>
 <tile id="38" type="cocoon">
  <image width="72" height="180" source="props/cocoon.png"/>
 </tile>
 <tile id="39" type="roots">
  <image width="68" height="184" source="props/roots.png"/>
 </tile>
 <tile id="40" type="vein">
  <image width="64" height="140" source="props/vein.png"/>
 </tile>
 <tile id="41" type="rib">
  <image width="88" height="224" source="props/rib.png"/>
 </tile>
 <tile id="42" type="great_skull">
  <image width="148" height="208" source="props/great_skull.png"/>
 </tile>
 <tile id="43" type="web">
  <image width="160" height="116" source="props/web.png"/>
 </tile>
 <tile id="44" type="burrow">
  <image width="116" height="80" source="props/burrow.png"/>
 </tile>
 <tile id="45" type="sconce">
  <image width="36" height="124" source="props/sconce.png"/>
 </tile>
 <tile id="46" type="tapestry">
  <image width="56" height="164" source="props/tapestry.png"/>
 </tile>
 <tile id="47" type="niche">
  <image width="52" height="156" source="props/niche.png"/>
 </tile>
 <tile id="48" type="rose_window">
  <image width="80" height="168" source="props/rose_window.png"/>
 </tile>
 <tile id="49" type="witchfire">
  <image width="64" height="124" source="props/witchfire.png"/>
 </tile>
 <tile id="50" type="column">
  <image width="68" height="256" source="props/column.png"/>
 </tile>
 <tile id="51" type="obelisk">
  <image width="64" height="244" source="props/obelisk.png"/>
 </tile>
 <tile id="52" type="idol">
  <image width="88" height="244" source="props/idol.png"/>
 </tile>
 <tile id="53" type="candles">
  <image width="52" height="80" source="props/candles.png"/>
 </tile>
 <tile id="54" type="candelabrum">
  <image width="60" height="200" source="props/candelabrum.png"/>
 </tile>
 <tile id="55" type="altar">
  <image width="128" height="132" source="props/altar.png"/>
 </tile>
 <tile id="56" type="tomb">
  <image width="116" height="108" source="props/tomb.png"/>
 </tile>
 <tile id="57" type="pew">
  <image width="132" height="80" source="props/pew.png"/>
 </tile>
 <tile id="58" type="urn">
  <image width="44" height="108" source="props/urn.png"/>
 </tile>
 <tile id="59" type="sigil">
  <image width="140" height="124" source="props/sigil.png"/>
 </tile>
 <tile id="60" type="great_sigil">
  <image width="368" height="352" source="props/great_sigil.png"/>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="256" tileheight="240" tilecount="95" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="locker">
  <image width="64" height="152" source="props/locker.png"/>
 </tile>
 <tile id="1" type="desk">
  <image width="112" height="100" source="props/desk.png"/>
 </tile>
 <tile id="2" type="laundry_cart">
  <image width="64" height="152" source="props/laundry_cart.png"/>
 </tile>
 <tile id="3" type="dumpster">
  <image width="112" height="100" source="props/dumpster.png"/>
 </tile>
 <tile id="4" type="mascot_suit">
  <image width="64" height="152" source="props/mascot_suit.png"/>
 </tile>
 <tile id="5" type="broom_cupboard">
  <image width="64" height="152" source="props/broom_cupboard.png"/>
 </tile>
 <tile id="6" type="ceiling_light">
  <image width="64" height="60" source="props/ceiling_light.png"/>
 </tile>
 <tile id="7" type="wall_lamp">
  <image width="64" height="132" source="props/wall_lamp.png"/>
 </tile>
 <tile id="8" type="window">
  <image width="64" height="132" source="props/window.png"/>
 </tile>
 <tile id="9" type="notice_board">
  <image width="112" height="132" source="props/notice_board.png"/>
 </tile>
 <tile id="10" type="poster">
  <image width="64" height="132" source="props/poster.png"/>
 </tile>
 <tile id="11" type="clock">
  <image width="64" height="132" source="props/clock.png"/>
 </tile>
 <tile id="12" type="founder_portrait">
  <image width="64" height="132" source="props/founder_portrait.png"/>
 </tile>
 <tile id="13" type="extinguisher">
  <image width="64" height="132" source="props/extinguisher.png"/>
 </tile>
 <tile id="14" type="rug">
  <image width="160" height="96" source="props/rug.png"/>
 </tile>
 <tile id="15" type="papers">
  <image width="64" height="60" source="props/papers.png"/>
 </tile>
 <tile id="16" type="wet_floor_sign">
  <image width="64" height="84" source="props/wet_floor_sign.png"/>
 </tile>
 <tile id="17" type="chair">
  <image width="64" height="84" source="props/chair.png"/>
 </tile>
 <tile id="18" type="bin">
  <image width="64" height="84" source="props/bin.png"/>
 </tile>
 <tile id="19" type="potted_plant">
  <image width="64" height="152" source="props/potted_plant.png"/>
 </tile>
 <tile id="20" type="planter">
  <image width="64" height="84" source="props/planter.png"/>
 </tile>
 <tile id="21" type="pillar">
  <image width="64" height="152" source="props/pillar.png"/>
 </tile>
 <tile id="22" type="sealed_lockers">
  <image width="52" height="208" source="props/sealed_lockers.png"/>
 </tile>
 <tile id="23" type="vending_machine">
  <image width="64" height="152" source="props/vending_machine.png"/>
 </tile>
 <tile id="24" type="water_cooler">
  <image width="64" height="84" source="props/water_cooler.png"/>
 </tile>
 <tile id="25" type="couch">
  <image width="112" height="92" source="props/couch.png"/>
 </tile>
 <tile id="26" type="filing_cabinet">
  <image width="64" height="152" source="props/filing_cabinet.png"/>
 </tile>
 <tile id="27" type="copier">
  <image width="64" height="84" source="props/copier.png"/>
 </tile>
 <tile id="28" type="counter">
  <image width="52" height="124" source="props/counter.png"/>
 </tile>
 <tile id="29" type="boxes">
  <image width="64" height="84" source="props/boxes.png"/>
 </tile>
 <tile id="30" type="stanchion">
  <image width="64" height="84" source="props/stanchion.png"/>
 </tile>
 <tile id="31" type="low_shelf">
  <image width="52" height="124" source="props/low_shelf.png"/>
 </tile>
 <tile id="32" type="bookcase">
  <image width="52" height="208" source="props/bookcase.png"/>
 </tile>
 <tile id="33" type="reading_table">
  <image width="112" height="92" source="props/reading_table.png"/>
 </tile>
 <tile id="34" type="book_cart">
  <image width="64" height="84" source="props/book_cart.png"/>
 </tile>
 <tile id="35" type="globe">
  <image width="64" height="84" source="props/globe.png"/>
 </tile>
 <tile id="36" type="stuffed_bear">
  <image width="64" height="152" source="props/stuffed_bear.png"/>
 </tile>
 <tile id="37" type="display_case">
  <image width="112" height="92" source="props/display_case.png"/>
 </tile>
 <tile id="38" type="workbench">
  <image width="112" height="92" source="props/workbench.png"/>
 </tile>
 <tile id="39" type="lathe">
  <image width="112" height="92" source="props/lathe.png"/>
 </tile>
 <tile id="40" type="robot_arm">
  <image width="64" height="152" source="props/robot_arm.png"/>
 </tile>
 <tile id="41" type="tool_rack">
  <image width="64" height="152" source="props/tool_rack.png"/>
 </tile>
 <tile id="42" type="go_kart">
  <image width="112" height="92" source="props/go_kart.png"/>
 </tile>
 <tile id="43" type="oil_drum">
  <image width="64" height="152" source="props/oil_drum.png"/>
 </tile>
 <tile id="44" type="boiler">
  <image width="112" height="200" source="props/boiler.png"/>
 </tile>
 <tile id="45" type="bench">
  <image width="112" height="92" source="props/bench.png"/>
 </tile>
 <tile id="46" type="bleachers">
  <image width="52" height="124" source="props/bleachers.png"/>
 </tile>
 <tile id="47" type="mat_stack">
  <image width="112" height="92" source="props/mat_stack.png"/>
 </tile>
 <tile id="48" type="ball_cart">
  <image width="64" height="152" source="props/ball_cart.png"/>
 </tile>
 <tile id="49" type="hoop">
  <image width="64" height="176" source="props/hoop.png"/>
 </tile>
 <tile id="50" type="trophy_case">
  <image width="112" height="152" source="props/trophy_case.png"/>
 </tile>
 <tile id="51" type="centre_circle">
  <image width="256" height="240" source="props/centre_circle.png"/>
 </tile>
 <tile id="52" type="pennants">
  <image width="112" height="132" source="props/pennants.png"/>
 </tile>
 <tile id="53" type="lab_bench">
  <image width="112" height="92" source="props/lab_bench.png"/>
 </tile>
 <tile id="54" type="fume_hood">
  <image width="112" height="152" source="props/fume_hood.png"/>
 </tile>
 <tile id="55" type="specimen_tank">
  <image width="64" height="152" source="props/specimen_tank.png"/>
 </tile>
 <tile id="56" type="skeleton">
  <image width="64" height="152" source="props/skeleton.png"/>
 </tile>
 <tile id="57" type="server_rack">
  <image width="64" height="152" source="props/server_rack.png"/>
 </tile>
 <tile id="58" type="tesla_coil">
  <image width="64" height="152" source="props/tesla_coil.png"/>
 </tile>
 <tile id="59" type="chalkboard">
  <image width="112" height="132" source="props/chalkboard.png"/>
 </tile>
 <tile id="60" type="wall_pipes">
  <image width="64" height="132" source="props/wall_pipes.png"/>
 </tile>
 <tile id="61" type="cage_lamp">
  <image width="64" height="132" source="props/cage_lamp.png"/>
 </tile>
 <tile id="62" type="dining_table">
  <image width="112" height="92" source="props/dining_table.png"/>
 </tile>
 <tile id="63" type="salad_bar">
  <image width="160" height="96" source="props/salad_bar.png"/>
 </tile>
 <tile id="64" type="stove">
  <image width="64" height="152" source="props/stove.png"/>
 </tile>
 <tile id="65" type="fridge">
  <image width="64" height="152" source="props/fridge.png"/>
 </tile>
 <tile id="66" type="arcade_cabinet">
  <image width="64" height="152" source="props/arcade_cabinet.png"/>
 </tile>
 <tile id="67" type="donut_rack">
  <image width="64" height="152" source="props/donut_rack.png"/>
 </tile>
 <tile id="68" type="charter_table">
  <image width="112" height="92" source="props/charter_table.png"/>
 </tile>
 <tile id="69" type="liebeary">
  <image width="64" height="84" source="props/liebeary.png"/>
 </tile>
 <tile id="70" type="mechung">
  <image width="64" height="84" source="props/mechung.png"/>
 </tile>
 <tile id="71" type="arena">
  <image width="64" height="84" source="props/arena.png"/>
 </tile>
 <tile id="72" type="science">
  <image width="64" height="84" source="props/science.png"/>
 </tile>
 <tile id="73" type="rares">
  <image width="64" height="84" source="props/rares.png"/>
 </tile>
 <tile id="74" type="planetarium">
  <image width="64" height="84" source="props/planetarium.png"/>
 </tile>
 <tile id="75" type="reuben">
  <image width="64" height="84" source="props/reuben.png"/>
 </tile>
 <tile id="76" type="pearl_hall">
  <image width="64" height="84" source="props/pearl_hall.png"/>
 </tile>
 <tile id="77" type="maple">
  <image width="64" height="84" source="props/maple.png"/>
 </tile>
 <tile id="78" type="birch">
  <image width="64" height="84" source="props/birch.png"/>
 </tile>
 <tile id="79" type="fir">
  <image width="64" height="84" source="props/fir.png"/>
 </tile>
 <tile id="80" type="hedge">
  <image width="64" height="84" source="props/hedge.png"/>
 </tile>
 <tile id="81" type="shrub">
  <image width="64" height="84" source="props/shrub.png"/>
 </tile>
 <tile id="82" type="flower_bed">
  <image width="64" height="84" source="props/flower_bed.png"/>
 </tile>
 <tile id="83" type="lamp_post">
  <image width="64" height="84" source="props/lamp_post.png"/>
 </tile>
 <tile id="84" type="park_bench">
  <image width="64" height="84" source="props/park_bench.png"/>
 </tile>
 <tile id="85" type="bike_rack">
  <image width="64" height="84" source="props/bike_rack.png"/>
 </tile>
 <tile id="86" type="founder_statue">
  <image width="64" height="84" source="props/founder_statue.png"/>
 </tile>
 <tile id="87" type="fountain">
  <image width="64" height="84" source="props/fountain.png"/>
 </tile>
 <tile id="88" type="signpost">
  <image width="64" height="84" source="props/signpost.png"/>
 </tile>
 <tile id="89" type="golf_cart">
  <image width="64" height="84" source="props/golf_cart.png"/>
 </tile>
 <tile id="90" type="emergency_phone">
  <image width="64" height="84" source="props/emergency_phone.png"/>
 </tile>
 <tile id="91" type="sale_sign">
  <image width="64" height="84" source="props/sale_sign.png"/>
 </tile>
 <tile id="92" type="goose">
  <image width="64" height="84" source="props/goose.png"/>
 </tile>
 <tile id="93" type="manhole">
  <image width="64" height="84" source="props/manhole.png"/>
 </tile>
 <tile id="94" type="porch_light">
  <image width="64" height="84" source="props/porch_light.png"/>
 </tile>
</tileset>

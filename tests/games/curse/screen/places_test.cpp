#include "games/curse/screen/viewer.hpp"

namespace gloam::curse {
namespace {

Setting with_house(std::vector<Placed> furniture = {}) {
    const Sketch house{"HHHHHHHHHH", "H::::::::H", "H::::::::H", "H::::::::H",
                       "H::::::::H", "H::::::::H", "HHHHDDHHHH"};
    Setting setting = wide_field(std::move(furniture));
    setting.map = overlaid(field(), {19, 12}, house);
    return setting;
}

constexpr Vec2 doorstep{24, 19.6F};
constexpr Rect left_of_house{{20, 200}, {220, 500}};

TEST_F(OnScreen, FromOutsideAHouseShowsNothingOfWhatIsInIt) {
    const Setting furnished = with_house({{"hearth", {21, 14}}, {"bookshelf", {26, 14}}});
    for (const Vec2 place : {doorstep, Vec2(24, 11.5F)}) {
        EXPECT_EQ(changed(still({{place, east}}, with_house()),
                          still({{place, east}, {middle}}, furnished), below_the_count),
                  0);
    }
}

TEST_F(OnScreen, SteppingInLiftsTheRoofAndDarkensTheOutside) {
    const Setting furnished =
        with_house({{"hearth", {21, 13.5F}}, {"bookshelf", {26, 13.5F}}, {"table", {26.5F, 16}}});
    Viewer viewer(stage, Scene({{doorstep, north}}, furnished));
    viewer.run(0.5s);
    const Image shut = viewer.look();
    push_tap("E");
    viewer.run(0.1s);
    EXPECT_GT(changed(shut, viewer.look(), viewer.on_screen({24, 17.2F}, 0.6F)), 0.2F);
    push_down("W");
    viewer.run(1s);
    push_up("W");
    viewer.run(1s);
    const Image inside = viewer.look();
    EXPECT_LT(brightness(inside, left_of_house), 0.35F * brightness(shut, left_of_house));
    EXPECT_GT(changed(inside, still({{viewer.scene[ada].body.at, north}}, with_house())), 0.01F);

    // The house is ten tiles wide, which is 400 pixels until the view zooms in.
    int lit_columns = 0;
    for (float x = 0; x < screen_size.x; ++x)
        lit_columns += int{brightness(inside, {{x, 300}, {x, 420}}) > 0.08F};
    EXPECT_THAT(lit_columns, testing::AllOf(testing::Gt(430), testing::Lt(520)));
}

TEST_F(OnScreen, BehindCoverAnIconSaysThatSheCanHideAndThenThatSheHas) {
    const Vec2 bush = middle + Vec2(0, 0.7F);
    Viewer viewer(stage, Scene({{middle, east}}, wide_field({{"oak_bush", bush}})));
    viewer.run(1s);
    const Image can_hide = viewer.look();
    const Rect over_head = viewer.on_screen(middle - Vec2(0, 2.35F), 0.7F);
    EXPECT_GT(changed(can_hide, still({{middle, east}}), over_head), 0.2F);
    push_down("C");
    viewer.run(1s);
    ASSERT_EQ(viewer.scene[ada].cover, Cover::hidden);
    EXPECT_GT(changed(can_hide, viewer.look(), over_head), 0.2F);
}

TEST_F(OnScreen, AStackOfBooksIsSeenToTopple) {
    const Vec2 stack = middle + Vec2(1.2F, 0);
    Viewer viewer(stage, Scene({{middle, east}}, wide_field({{"books", stack}})));
    viewer.run(0.5s);
    const Image standing = viewer.look();
    viewer.scene.press(ada, {.attack = true});
    viewer.run(2s);
    EXPECT_GT(changed(standing, viewer.look(), viewer.on_screen(stack - Vec2(0, 0.7F), 0.6F)),
              0.3F);
}

} // namespace
} // namespace gloam::curse

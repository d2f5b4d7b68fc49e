#include "drivers/eyes.hpp"
#include "games/campus/screen/on_screen.hpp"
#include "games/campus/screen/pages/backdrop.hpp"
#include "games/campus/screen/place/map_plan.hpp"
#include "games/campus/screen/place/walls.hpp"
#include "games/campus/view/floor_reader.hpp"

#include <gmock/gmock.h>

namespace gloam::campus {
namespace {

// The whole of it is in view, and its middle tile is at the middle of the screen.
const Sketch watched_hall{
    {"E..........#.", "S..........#.", "..1..=..#..#.", "...........#.", "X..........#."}};

Rect tile_on_screen(Vec2 tile) {
    return Rect::around(whole_screen.centre() + (tile - Vec2(6, 2)) * (1280.0F / 28), Vec2(12));
}

TEST_F(CampusOnScreen, AFieldIsDrawnPaleBehindLowCoverAndNotBehindAWall) {
    Rehearsal& scene = show(Rehearsal(watched_hall));
    const Image watching = look();
    scene.officer().duty = Duty::eating;
    play();
    const Image blind = look();
    const auto tint_at = [&](Vec2 tile) {
        return glm::distance(mean_colour(watching, tile_on_screen(tile)),
                             mean_colour(blind, tile_on_screen(tile)));
    };
    EXPECT_GT(tint_at({4, 2}), 2 * tint_at({7, 2}));
    EXPECT_GT(tint_at({7, 2}), 0.02F);
    EXPECT_LT(tint_at({9, 2}), 0.005F);
}

TEST_F(CampusOnScreen, ARoomIsPlainlyDarkWithItsLightsOff) {
    Rehearsal& scene = show(Rehearsal(watched_hall));
    const float lit = brightness(look(), tile_on_screen({9, 2}));
    scene.state.visit.lights[0].is_dark = true;
    play();
    EXPECT_LT(brightness(look(), tile_on_screen({9, 2})), lit / 2);
}

TEST_F(CampusOnScreen, EveryKindOfPlayHasAScreenOfItsOwn) {
    Rehearsal& scene = show(Rehearsal::campaign(1));
    std::vector<Image> frames;
    const auto note = [&] {
        play(1.5s);
        frames.push_back(look());
        EXPECT_GT(brightness(frames.back()), 0.05F);
        for (std::size_t i = 0; i + 1 < frames.size(); ++i) {
            EXPECT_GT(changed(frames[i], frames.back()), 0.03F)
                << i << " and " << frames.size() - 1;
        }
    };
    note();
    scene.go_in("liebeary");
    note();
    scene.choose(1);
    note();
    scene.be_caught();
    note();
    scene.choose(Ploy::escape);
    note();
    scene.run_until([&] { return scene.is<InCourt>(); });
    note();
    scene.choose(InCourt::refuse);
    note();
    scene.choose(InJail::try_again);
    scene.finish_level();
    note();
    for (const Mode& mode : {Mode(Enrolling()), Mode(Telling{SceneId(1), 1})}) {
        scene.state.mode = mode;
        note();
    }
}

TEST(CampusArt, EveryPropAndSceneHasItsPictures) {
    for (const Floor& floor : shipped_floors()) {
        for (const Prop& prop : floor.props)
            EXPECT_TRUE(has_art(art_of(floor, prop))) << floor.name;
    }
    for (const auto& scene : shipped_campaign().scenes) {
        EXPECT_TRUE(stage_sets().find(scene.backdrop)) << scene.backdrop;
    }
    for (const StageSet& set : stage_sets()) {
        for (const StageSet::Piece& piece : set.pieces) {
            EXPECT_TRUE(has_art("campus/art/" + piece.art)) << piece.art;
        }
    }
}

TEST(CampusArt, APlanShowsWallsAndFloorApart) {
    const Image plan =
        paint_map_plan(map_of({{"E...####", "...X####", "....####", "....####"}}), "", 80);
    ASSERT_EQ(plan.size(), Cell(80, 40));
    EXPECT_GT(brightness(plan, {{0, 22}, {25, 38}}), 2 * brightness(plan, {{60, 5}, {78, 25}}));
}

} // namespace
} // namespace gloam::campus

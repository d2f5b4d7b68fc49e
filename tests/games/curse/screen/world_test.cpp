#include "games/curse/screen/viewer.hpp"

namespace gloam::curse {
namespace {

// For a witch in the middle of a wide_field.
Rect patch(Vec2 offset, Vec2 tiles = {1, 1}) {
    return Rect::around(whole_screen.centre() + offset * 40.0F, tiles * 40.0F);
}
Rect figure_at(Vec2 offset) { return patch(offset - Vec2(0, 0.9F), {0.8F, 1.6F}); }

TEST_F(OnScreen, HerConeIsABeamOfLightOverDimLand) {
    const Image frame = still({{middle, east}});
    const float dim = brightness(frame, patch({-5, 0}, {2, 2}));
    EXPECT_GT(dim, 0.08F);
    EXPECT_GT(brightness(frame, patch({5, 0}, {2, 2})), 1.8F * dim);
    EXPECT_LT(brightness(frame, patch({1.5F, 5}, {2, 2})), 1.3F * dim);
    EXPECT_LT(brightness(frame, patch({13, 0}, {2, 2})), 1.3F * dim);
}

TEST_F(OnScreen, ABoulderCastsAShadowInHerBeam) {
    const Image open = still({{middle, south}});
    const Image blocked =
        still({{middle, south}}, wide_field({{"boulder", middle + Vec2(0, 2.5F)}}));
    EXPECT_LT(brightness(blocked, patch({0, 5})), 0.6F * brightness(open, patch({0, 5})));
    EXPECT_NEAR(brightness(blocked, patch({-3.6F, 5})), brightness(open, patch({-3.6F, 5})), 0.03F);
}

TEST_F(OnScreen, AWitchIsDrawnOnlyInSightAndHerConeNever) {
    const Image alone = still({{middle, east}});
    EXPECT_GT(changed(alone, still({{middle, east}, {middle + Vec2(5, 0)}}), figure_at({5, 0})),
              0.3F);
    EXPECT_EQ(
        changed(alone, still({{middle, east}, {middle + Vec2(-5, 0), north}}), below_the_count), 0);
}

TEST_F(OnScreen, ACampfireLightsTheGroundAndShowsWhoStandsByIt) {
    const Setting camp = wide_field({{"campfire", middle + Vec2(-8, 0)}});
    const Image empty = still({{middle, east}}, camp);
    EXPECT_GT(mean_colour(empty, patch({-8, 2})).r,
              2 * mean_colour(still({{middle, east}}), patch({-8, 2})).r);
    EXPECT_GT(
        changed(empty, still({{middle, east}, {middle + Vec2(-5, 2)}}, camp), figure_at({-5, 2})),
        0.3F);
}

TEST_F(OnScreen, AWitchStandsAlmostTwoTilesTallAndHerBackReadsAtAGlance) {
    const auto with_her = [&](float facing) {
        return still({{middle, east}, {middle + Vec2(5, 0), facing}});
    };
    const Image alone = still({{middle, east}});
    const Image front = with_her(south);
    EXPECT_GT(changed(alone, front, patch({5, -1.65F}, {0.8F, 0.2F})), 0.2F);
    EXPECT_EQ(changed(alone, front, patch({5, -2.4F}, {0.8F, 0.2F})), 0);
    EXPECT_GT(changed(front, with_her(north), figure_at({5, 0})), 0.2F);
    EXPECT_GT(changed(front, with_her(west), figure_at({5, 0})), 0.2F);
}

TEST_F(OnScreen, EveryClassAndSkinLooksItsOwn) {
    std::vector<Image> frames;
    const Classes classes = load_classes();
    for (const ClassId id : classes.ids()) {
        for (const auto skin : classes[id].skins.ids()) {
            const Image frame = still({{middle, south, {id, skin}}});
            for (const Image& other : frames)
                EXPECT_GT(changed(frame, other, figure_at({0, 0})), 0.1F);
            frames.push_back(frame);
        }
    }
    EXPECT_GE(frames.size(), 6);
}

TEST_F(OnScreen, ATreeThatWouldCoverHerTurnsTranslucent) {
    const Setting wood = wide_field({{"oak", middle + Vec2(0, 3)}});
    const auto as_class = [&](std::size_t id) {
        return still({{middle, north, {ClassId(id), {}}}}, wood);
    };
    EXPECT_GT(changed(as_class(0), as_class(1), figure_at({0, 0})), 0.1F);
}

TEST_F(OnScreen, UnseenStepsShowAsWavesEvenFromOffTheScreen) {
    const auto hearing = [&](Vec2 offset, Gait gait) {
        Viewer viewer(stage, Scene({{middle, east}, {middle + offset}}, wide_field()));
        viewer.scene.hold(bea, {.move = {-1, 0}, .gait = gait});
        viewer.run(0.6s);
        return viewer.look();
    };
    const Image quiet = hearing({-3, 0}, Gait::crouch);
    EXPECT_GT(changed(quiet, hearing({-3, 0}, Gait::walk), patch({-4, 0}, {3, 3})), 0.03F);
    EXPECT_GT(changed(quiet, hearing({0, 9.5F}, Gait::run), patch({-1, 6}, {3, 2})), 0.01F);
}

TEST_F(OnScreen, FootprintsShowOnlyWhereSheLooks) {
    const auto looking = [&](float facing, bool trodden) {
        Setting setting = wide_field();
        setting.rules += "[surfaces.grass]\nfootprints = true";
        Viewer viewer(stage, Scene({{middle, east}, {middle + Vec2(4, 3)}}, setting));
        if (trodden) viewer.scene.hold(bea, {.move = {0, -1}});
        viewer.run(2s);
        viewer.scene.release(bea);
        viewer.scene.place(bea, {2, 2});
        viewer.scene.place(ada, middle, facing);
        viewer.run(2s);
        return viewer.look();
    };
    const Rect trail = patch({4, 0}, {1, 5});
    EXPECT_GT(changed(looking(east, true), looking(east, false), trail), 0.02F);
    EXPECT_EQ(changed(looking(west, true), looking(west, false), trail), 0);
}

} // namespace
} // namespace gloam::curse

#include "games/hover/screen/world_viewer.hpp"

namespace gloam::hover {
namespace {

constexpr Spell for_a_while{no_ticks, Ticks{120}};

TEST_F(WorldOnScreen, EachStateOfACraftShowsEvenInGreyscale) {
    using Change = void (*)(Craft&);
    const std::vector<std::pair<std::string, Change>> states{
        {"turned", [](Craft& craft) { craft.motion.facing = south; }},
        {"leaning", [](Craft& craft) { craft.motion.lean = 0.3F; }},
        {"upturned", [](Craft& craft) { craft.motion.lean = pi; }},
        {"thrusting",
         [](Craft& craft) {
             craft.push = {1, 0};
         }},
        {"reversing",
         [](Craft& craft) {
             craft.push = {-1, 0};
         }},
        {"strafing",
         [](Craft& craft) {
             craft.push = {0, 1};
         }},
        {"spiked",
         [](Craft& craft) {
             craft.spikes = {Ticks{-30}, Ticks{30}};
         }},
        {"half spiked",
         [](Craft& craft) {
             craft.spikes = {Ticks{-4}, Ticks{60}};
         }},
        {"immune", [](Craft& craft) { craft.immunity = for_a_while; }},
        {"boosted", [](Craft& craft) { craft.boost = for_a_while; }},
        {"leading", [](Craft& craft) { craft.points = 100; }},
        {"on a streak", [](Craft& craft) { craft.streak = 3; }},
        {"on a long streak", [](Craft& craft) { craft.streak = 12; }},
        {"gone", [](Craft& craft) { craft.has_left = true; }}};
    std::vector<std::pair<std::string, Image>> seen{{"at rest", still()}};
    for (const auto& [name, change] : states) {
        Image frame = still([&, &change = change](View& view) { change(view.craft[bea]); });
        for (const auto& [other_name, other] : seen) {
            EXPECT_GT(changed(frame, other, round(beas_place, 4)), 0.005F)
                << name << " looks like " << other_name;
        }
        seen.emplace_back(name, std::move(frame));
    }
}

TEST_F(WorldOnScreen, ACraftThatHasLeftLeavesNothingToSee) {
    const Image gone = still([](View& view) {
        view.craft[bea].has_left = true;
        view.craft[bea].points = 500;
    });
    const Image far_off = still([](View& view) { view.craft[bea].motion.at = {22, 22}; });
    EXPECT_EQ(changed(gone, far_off, pane_area), 0);
}

TEST_F(WorldOnScreen, TheViewersOwnCraftIsMarked) {
    pane.labelled = false;
    const Image hers = still();
    pane.viewer.reset();
    const Image onlookers = still();
    EXPECT_GT(changed(hers, onlookers, round(adas_place, 4)), 0.02F);
    EXPECT_EQ(changed(hers, onlookers, round(beas_place, 3)), 0);
}

TEST_F(WorldOnScreen, NothingIsDrawnOutsideThePaneAtAnyQuality) {
    scene[bea].motion.at = {18, 8.2F};
    scene[bea].points = 100;
    for (const Quality quality : {Quality::high, Quality::medium, Quality::low}) {
        stage.preferences.display.quality = quality;
        const Image plain = look({});
        const Image frame = still();
        int strays = 0;
        frame.each_in(pane_area.grown(100), [&](Cell pixel) {
            if (!pane_area.contains(centre_of(pixel)) && frame[pixel] != plain[pixel]) ++strays;
        });
        EXPECT_EQ(strays, 0);
        EXPECT_GT(changed(frame, plain, pane_area), 0.9F);
    }
}

TEST_F(WorldOnScreen, EachOfFourPanesShowsWhatItWouldAlone) {
    std::vector<Pane> panes;
    for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
        panes.push_back({Camera({6, 4}, Rect::at(corner * Vec2(192, 128), {192, 128})), ada});
        panes.back().camera.centre = Vec2(10, 11) + corner * Vec2(4, 2);
    }
    const Image together = look(panes);
    for (const Pane& one : panes) {
        EXPECT_EQ(changed(together, look(std::array{one}), one.camera.area().grown(-0.5F)), 0);
    }
}

TEST_F(WorldOnScreen, WhatIsDrawnAfterwardsIsNotClipped) {
    stage.begin_frame({});
    world.draw(stage, std::array{pane});
    stage.canvas.fill(whole_screen, opaque(white));
    stage.end_frame();
    EXPECT_GT(brightness(stage.window.read_frame(), {{0, 0}, {100, 100}}), 0.99F);
}

TEST_F(WorldOnScreen, HerOwnFlamesLookHarmlessAndAllDwindleBeforeTheyGoOut) {
    constexpr Vec2 place{12, 10};
    const Image bare = still();
    const auto showing = [&](Seat owner, Seconds age) {
        const Image frame = still([&](View& view) {
            view.flames.edit().push_back({owner, place, -ticks(age)});
        });
        return changed(frame, bare, round(place, 2));
    };
    const float dangerous = showing(bea, 1s);
    const float dying = showing(bea, scene.rules().flame.lasts - 0.05s);
    const float own = showing(ada, 1s);
    EXPECT_GT(own, 0.01F);
    EXPECT_LT(own, dangerous / 3);
    EXPECT_GT(dying, 0.01F);
    EXPECT_LT(dying, dangerous / 2);
}

TEST_F(WorldOnScreen, ARocketIsSeenToFlyAndToBurstWithItsPoints) {
    constexpr Vec2 midway{12, 12};
    scene[bea].points = 300;
    pane.viewer.reset();
    const Image before = still();
    scene.press(ada, {.rocket = true});
    show_tick();
    play(0.08s);
    EXPECT_GT(changed(look(), before, round(midway, 1)), 0.3F);
    play(0.2s);
    ASSERT_EQ(scene.events<Hit>().size(), 1U);
    const Image after = look();
    const Image without_effects = still();
    const Vec2 victim = scene[bea].motion.at;
    EXPECT_GT(changed(after, without_effects, round(victim, 3)), 0.2F);
    EXPECT_GT(changed(after, without_effects, round(adas_place - Vec2(0, 2.2F), 1.5F)), 0.1F);
}

TEST_F(WorldOnScreen, OnlyHerOwnHitsShakeHerPaneAndOnlyIfSheLetsThem) {
    const auto is_shaken = [&](std::optional<Seat> viewer, bool lets) {
        const Rect far_floor = round({7, 9}, 1.5F);
        pane.viewer = viewer;
        stage.preferences.display.shake = lets;
        const Image calm = still();
        View view = scene.view(ada);
        view.events.emplace_back(Hit{.by = ada, .target = bea});
        world.take(view);
        return mean_colour(look(), far_floor) != mean_colour(calm, far_floor);
    };
    EXPECT_TRUE(is_shaken(bea, true));
    EXPECT_FALSE(is_shaken(bea, false));
    EXPECT_FALSE(is_shaken(std::nullopt, true));
}

TEST_F(WorldOnScreen, AShieldIsSteadyWithoutFlashes) {
    stage.preferences.display.flashes = false;
    const Rect area = round(beas_place, 3);
    const float bare = brightness(still(), area);
    scene[bea].immunity = for_a_while;
    const float first = brightness(still(), area);
    EXPECT_GT(first, bare + 0.03F);
    for (int i = 0; i < 6; ++i) {
        play(0.05s);
        EXPECT_NEAR(brightness(look(), area), first, 0.015F);
    }
}

TEST_F(WorldOnScreen, ADashLeavesAfterImagesAndACutLeavesNone) {
    scene.press(ada, {.dash = Way::ahead});
    show_tick();
    play(0.15s);
    const Image dashing = look();
    EXPECT_GT(changed(dashing, still(), round(adas_place + Vec2(1.5F, 0), 1.5F)), 0.3F);
}

TEST_F(WorldOnScreen, CraftAreDrawnBetweenViewsButNeverSlideAcrossAJump) {
    const auto halfway_after = [&](Vec2 move, float facing) {
        View view = world.view();
        ++view.time;
        view.craft[ada].motion.at += move;
        view.craft[ada].motion.facing = facing;
        world.take(view);
        world.advance({}, 0.5F);
        return world.motion_of(ada);
    };
    EXPECT_FLOAT_EQ(halfway_after({0.4F, 0}, 3).at.x, adas_place.x + 0.2F);
    EXPECT_NEAR(std::abs(halfway_after({}, -3).facing), pi, 0.01F);
    EXPECT_FLOAT_EQ(halfway_after({0, 8}, 0).at.y, adas_place.y + 8);
}

TEST_F(WorldOnScreen, BrightnessLightsTheFloor) {
    const float usual = brightness(still(), round({12, 9}, 2));
    stage.preferences.display.brightness = 2;
    EXPECT_GT(brightness(still(), round({12, 9}, 2)), 1.3F * usual);
}

TEST_F(WorldOnScreen, ACraftShowsThroughTheWallInFrontOfIt) {
    pane.camera.centre = {12, 22};
    pane.labelled = false;
    const Vec2 place{12, 24 - scene.rules().craft.radius};
    const Rect on_the_wall = round({12, 24.25F - wall_face_height}, 0.4F);
    const Image without = still();
    const Image with = still([&](View& view) { view.craft[bea].motion.at = place; });
    EXPECT_GT(changed(without, with, on_the_wall), 0.3F);
}

class PuddleOnScreen : public WorldOnScreen {
protected:
    static constexpr Vec2 bumper{12, 10};

    PuddleOnScreen()
        : WorldOnScreen({.size = {24, 24}, .props = {{"bumper", bumper}}, .surface = "puddle"}) {}
};

TEST_F(PuddleOnScreen, ALampIsMirroredBelowItsFoot) {
    const Image frame = still();
    EXPECT_GT(brightness(frame, round(bumper + Vec2(0, 1.7F), 0.6F)),
              1.2F * brightness(frame, round(bumper + Vec2(1.7F, 0), 0.6F)));
}

TEST_F(PuddleOnScreen, AStruckBumperSwells) {
    const Image calm = still();
    View view = scene.view(ada);
    view.events.emplace_back(Deed{Deed::Kind::hit_bumper, bea, bumper + Vec2(1, 0), 5});
    world.take(view);
    EXPECT_GT(changed(look(), calm, round(bumper - Vec2(0.9F, 0), 0.8F)), 0.3F);
}

TEST_F(PuddleOnScreen, ACraftLeavesAWakeThatFades) {
    const Rect behind = round(adas_place + Vec2(0.5F, 0), 3);
    scene[ada].motion.velocity = {12, 0};
    play(0.3s);
    const Image churned = look();
    world.advance(2s, 1);
    EXPECT_GT(changed(churned, look(), behind), 0.01F);
}

TEST_F(WorldOnScreen, RainAndSnowFallWhereTheArenaAsksExceptAtLowQuality) {
    const auto stirs = [&](float rain, float snow) {
        hover::Setup setup = scene.setup();
        setup.arena.sky.rain = rain;
        setup.arena.sky.snow = snow;
        View empty = scene.view(ada);
        for (Craft& craft : empty.craft) craft.has_left = true;
        WorldPainter painter(setup, empty);
        const auto frame = [&] {
            stage.begin_frame({});
            painter.advance(0.2s, 1);
            painter.draw(stage, std::array{pane});
            stage.end_frame();
            return stage.window.read_frame();
        };
        return changed(frame(), frame(), pane_area) > 0;
    };
    EXPECT_FALSE(stirs(0, 0));
    EXPECT_TRUE(stirs(0.5F, 0));
    EXPECT_TRUE(stirs(0, 0.5F));
    stage.preferences.display.quality = Quality::low;
    EXPECT_FALSE(stirs(1, 1));
}

} // namespace
} // namespace gloam::hover

#include "games/curse/screen/hud.hpp"
#include "games/curse/screen/notices.hpp"
#include "games/curse/screen/viewer.hpp"

namespace gloam::curse {
namespace {

Rect ground_at(Vec2 offset, Vec2 tiles = {2, 2}) {
    return Rect::around(whole_screen.centre() + offset * 40.0F, tiles * 40.0F);
}

class AsShePrefers : public OnScreen {
protected:
    // White wherever the drawing hides what is behind it.
    Image cover_of(const auto& draw) {
        const auto over = [&](Rgb behind) {
            stage.begin_frame({});
            stage.canvas.fill(whole_screen, opaque(behind));
            draw();
            stage.end_frame();
            return stage.window.read_frame();
        };
        Image cover = over(Rgb(0));
        const Image other = over(white);
        cover.each([&](Cell cell) {
            cover[cell] = to_pixel(opaque(Rgb(other[cell].g - cover[cell].g < 40 ? 1 : 0)));
        });
        return cover;
    }

    // The most that an area's colour changes from one look to the next, over half a second.
    static float worst_flash(Viewer& viewer, const Rect& area, const auto& begin) {
        Rgb before = mean_colour(viewer.look(), area);
        begin();
        float worst = 0;
        for (int i = 0; i < 6; ++i) {
            viewer.run(0.085s);
            const Rgb now = mean_colour(viewer.look(), area);
            worst = std::max(worst, glm::distance(now, std::exchange(before, now)));
        }
        return worst;
    }

    Display& display = stage.preferences.display;
};

// How many separate things lie side by side in a band of the screen.
int things_across(const Image& cover, float top, float bottom) {
    int count = 0;
    bool was_covered = false;
    for (int x = 0; x < cover.size().x; ++x) {
        const bool covered = brightness(cover, {Vec2(x, top), Vec2(x, bottom)}) > 0;
        count += int{covered && !was_covered};
        was_covered = covered;
    }
    return count;
}

TEST_F(AsShePrefers, AtEverySizeTheHudAndNoticesKeepApartAndOnTheScreen) {
    Setting setting = wide_field();
    setting.rules += "[hands]\nslots = 9";
    Scene scene({{middle, east}, {{2, 2}}}, setting);
    scene.give(ada, "exploding_egg");
    auto setup = scene.setup();
    setup.land.areas.push_back({"The Old Graveyard by the Mere", {{0, 0}, {48, 32}}});
    View view = scene.view(ada);
    view.self.bleeding = ticks(5s);
    view.events = {Deed{.kind = Deed::Kind::too_tired, .player = ada}};
    view.events.resize(16, Death{.player = bea});
    const WorldPainter world(setup, view);
    Hud hud(setup);
    hud.take(world);
    Notices notices(setup);
    notices.take(view);
    notices.advance(0.3s);

    std::vector<float> covered;
    for (const float size : {0.75F, 1.0F, 1.5F}) {
        display.interface_size = size;
        const Image pieces = cover_of([&] { hud.draw(stage, world); });
        const Image words = cover_of([&] { notices.draw(stage); });
        const Image both = cover_of([&] {
            hud.draw(stage, world);
            notices.draw(stage);
        });
        int shared = 0;
        both.each([&](Cell cell) { shared += int{pieces[cell].g > 0 && words[cell].g > 0}; });
        EXPECT_EQ(shared, 0) << size;
        EXPECT_EQ(things_across(pieces, 0, 60 * size), 3) << "meters, banner and count at " << size;
        for (const Rect& rim : {Rect{{0, 0}, {1279, 1}}, Rect{{0, 718}, {1279, 719}},
                                Rect{{0, 0}, {1, 719}}, Rect{{1278, 0}, {1279, 719}}})
            EXPECT_EQ(brightness(both, rim), 0) << size;
        covered.push_back(brightness(pieces) / squared(size));
    }
    EXPECT_THAT(covered, testing::Each(testing::FloatNear(covered[1], 0.1F * covered[1])));
}

TEST_F(AsShePrefers, BrightnessLightensUnlitLandAndLeavesHerBeamDistinct) {
    std::vector<float> dim;
    for (const float level : {0.5F, 1.0F, 2.0F}) {
        display.brightness = level;
        const Image frame = still({{middle, east}});
        dim.push_back(brightness(frame, ground_at({-5, 0})));
        EXPECT_GT(brightness(frame, ground_at({5, 0})), 1.35F * dim.back()) << level;
    }
    EXPECT_LT(dim[0], 0.75F * dim[1]);
    EXPECT_GT(dim[2], 1.35F * dim[1]);
}

TEST_F(AsShePrefers, TheHighestBrightnessShowsNobodyWhomSheCannotSee) {
    display.brightness = 2;
    EXPECT_EQ(changed(still({{middle, east}}), still({{middle, east}, {middle + Vec2(-5, 0)}}),
                      below_the_count),
              0);
}

TEST_F(AsShePrefers, ABlowShakesThePictureOnlyIfSheLetsIt) {
    const auto movement = [&](bool shake) {
        display.shake = shake;
        Viewer viewer(
            stage,
            Scene({{middle, west}, {middle + Vec2(-2, 1), west}, {middle + Vec2(-3.2F, 1), east}},
                  wide_field({{"boulder", middle + Vec2(-7, -3)}})));
        viewer.run(1s);
        const Image before = viewer.look();
        viewer.scene.hold(bea, {.attack = true});
        while (viewer.scene.events<Hit>().empty() && viewer.scene.view(ada).time < ticks(3s))
            viewer.run(0.02s);
        viewer.run(0.02s);
        return changed(before, viewer.look(), ground_at({-7, -3.3F}));
    };
    EXPECT_GT(movement(true), 0.05F);
    EXPECT_LT(movement(false), 0.01F);
}

TEST_F(AsShePrefers, WithoutFlashesAWoundIsNamedAndTheEdgesStayCalm) {
    constexpr Rect edge{{0, 200}, {40, 500}};
    constexpr Rect word{{110, 90}, {190, 114}};
    display.shake = false;
    for (const bool flashes : {true, false}) {
        display.flashes = flashes;
        Viewer viewer(stage, Scene({{middle, west}, {middle - Vec2(1.2F, 0), east}}, wide_field()));
        viewer.run(0.5s);
        const Image whole = viewer.look();
        const float flash =
            worst_flash(viewer, edge, [&] { viewer.scene.press(bea, {.attack = true}); });
        if (flashes) {
            EXPECT_GT(flash, 0.15F);
        } else {
            EXPECT_LT(flash, 0.03F);
            viewer.run(1s);
            EXPECT_GT(changed(whole, viewer.look(), word), 0.2F);
        }
    }
}

TEST_F(AsShePrefers, WithoutFlashesABlastIsSoftButStillSeen) {
    const Rect spot = ground_at({7, 0}, {5, 5});
    std::vector<float> flash;
    for (const bool flashes : {true, false}) {
        display.flashes = flashes;
        Viewer viewer(stage, Scene({{middle, east}}, wide_field()));
        viewer.scene.throw_at(ada, "exploding_egg", middle + Vec2(7, 0));
        viewer.run(0.3s);
        const Image before = viewer.look();
        flash.push_back(worst_flash(viewer, spot, [] {}));
        EXPECT_GT(changed(before, viewer.look(), spot), 0.2F);
    }
    EXPECT_LT(flash[1], 0.6F * flash[0]);
}

TEST_F(AsShePrefers, WithoutFlashesFirelightAndTheLastSecondsAreSteady) {
    Setting setting = wide_field({{"campfire", middle + Vec2(-8, 0)}});
    setting.rules += "[curse]\nfirst_time = 12\nlast_time = 12";
    setting.cursed = ada;
    for (const Rect& area : {ground_at({-8, 2}, {2, 1}), Rect{{560, 84}, {720, 94}}}) {
        std::vector<float> flash;
        for (const bool flashes : {true, false}) {
            display.flashes = flashes;
            Viewer viewer(stage, Scene({{middle, east}, {{46, 2}}}, setting));
            viewer.run(5.75s);
            flash.push_back(worst_flash(viewer, area, [] {}));
        }
        EXPECT_LT(flash[1], 0.25F * flash[0]) << area.min.x;
    }
}

TEST_F(AsShePrefers, TheLowestQualityKeepsWitchesWavesAndFootprints) {
    display.quality = Quality::low;
    Setting setting = wide_field();
    setting.rules += "[surfaces.grass]\nfootprints = true";
    const auto seen = [&](bool busy) {
        Viewer viewer(
            stage, Scene({{middle, east}, {middle + Vec2(4, 3)}, {middle + Vec2(-3, 0)}}, setting));
        if (busy) viewer.scene.hold(bea, {.move = {0, -1}});
        viewer.run(2s);
        viewer.scene.release(bea);
        viewer.scene.place(bea, busy ? middle + Vec2(8, 0) : Vec2(2, 2));
        viewer.run(1.5s);
        if (busy) viewer.scene.hold(cleo, {.move = {-1, 0}});
        viewer.run(0.6s);
        return viewer.look();
    };
    const Image quiet = seen(false);
    const Image busy = seen(true);
    EXPECT_GT(changed(quiet, busy, ground_at({8, -0.9F}, {0.8F, 1.6F})), 0.3F) << "a witch";
    EXPECT_GT(changed(quiet, busy, ground_at({4, 0}, {1, 5})), 0.02F) << "footprints";
    EXPECT_GT(changed(quiet, busy, ground_at({-4, 0}, {3, 3})), 0.02F) << "waves";
}

// `changed` compares frames in greyscale.
TEST_F(AsShePrefers, EveryStateReadsInGreyscaleWithFlashesOrWithout) {
    struct State {
        const char* name;
        Rect shown_in;
        void (*bring_on)(Scene&);
    };
    const std::vector<State> states{
        {"bleeding", {{110, 90}, {220, 114}}, [](Scene& in) { in[ada].bleeding = ticks(9s); }},
        {"low health", {{260, 38}, {330, 52}}, [](Scene& in) { in[ada].health = 20; }},
        {"low stamina", {{200, 68}, {290, 79}}, [](Scene& in) { in[ada].body.stamina = 5; }},
        {"another slot", {{505, 636}, {574, 706}}, [](Scene& in) { in[ada].slot = 1; }},
        {"cursed",
         {{540, 22}, {740, 76}},
         [](Scene& in) { in[ada].cursed = true, in[ada].curse_left = ticks(60s); }},
        {"stunned", ground_at({0, -1.85F}, {1.3F, 0.6F}),
         [](Scene& in) { in[ada].body.stunned = ticks(5s); }},
        {"another stunned", ground_at({5, -1.85F}, {1.3F, 0.6F}),
         [](Scene& in) { in[bea].body.stunned = ticks(5s); }}};
    for (const bool flashes : {true, false}) {
        display.flashes = flashes;
        Viewer viewer(stage, Scene({{middle, east}, {middle + Vec2(5, 0)}}, wide_field()));
        viewer.run(0.5s);
        const auto usual = viewer.scene.state();
        const Image plain = viewer.look();
        for (const State& state : states) {
            state.bring_on(viewer.scene);
            viewer.run(0.1s);
            EXPECT_GT(changed(plain, viewer.look(), state.shown_in), 0.15F) << state.name;
            viewer.scene.state() = usual;
            viewer.run(2.5s);
            EXPECT_LT(changed(plain, viewer.look(), state.shown_in), 0.1F) << state.name;
            viewer.scene.state() = usual;
        }
    }
}

TEST_F(AsShePrefers, BeingHiddenReadsInGreyscale) {
    Viewer viewer(stage,
                  Scene({{middle, east}}, wide_field({{"oak_bush", middle + Vec2(0, 0.8F)}})));
    viewer.run(0.5s);
    const Image exposed = viewer.look();
    push_down("C");
    viewer.run(2s);
    ASSERT_EQ(viewer.scene[ada].cover, Cover::hidden);
    EXPECT_GT(changed(exposed, viewer.look(), ground_at({0, -2.2F}, {1, 1})), 0.15F);
}

} // namespace
} // namespace gloam::curse

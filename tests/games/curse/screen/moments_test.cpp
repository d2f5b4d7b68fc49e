#include "games/curse/screen/viewer.hpp"

namespace gloam::curse {
namespace {

constexpr Rect round_her{{540, 220}, {780, 420}};
constexpr Rect banner{{510, 14}, {770, 80}};
constexpr Rect headline{{400, 130}, {880, 230}};

void expect_all_different(const std::vector<Image>& frames, const Rect& area, float least) {
    for (std::size_t i = 0; i < frames.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
            EXPECT_GT(changed(frames[i], frames[j], area), least) << i << " and " << j;
    }
}

TEST_F(OnScreen, AMissAHitABackstabAndADeflectEachLookTheirOwn) {
    const auto swinging_at = [&](const Pose& target, bool answers) {
        Viewer viewer(stage, Scene({{middle, east}, target}, wide_field()));
        viewer.run(0.3s);
        viewer.scene.hold(bea, {.attack = answers});
        push_click(viewer.on_screen(middle + Vec2(1, 0)).centre());
        viewer.run(0.34s);
        return viewer.look();
    };
    const Vec2 close = middle + Vec2(1.4F, 0);
    expect_all_different({swinging_at({middle + Vec2(6, 0), west}, false),
                          swinging_at({close, west}, false), swinging_at({close, east}, false),
                          swinging_at({close, west}, true)},
                         round_her, 0.1F);
}

TEST_F(OnScreen, AimingShowsTheLandingSpotUntilItIsCancelled) {
    const Vec2 spot = middle + Vec2(6, -2);
    Viewer viewer(stage, Scene({{middle, east}}, wide_field()));
    viewer.scene.give(ada, "exploding_egg");
    for (int i = 0; i < 4; ++i) {
        viewer.point_at(spot);
        viewer.run(0.5s);
    }
    const Image before = viewer.look();
    const Rect landing = viewer.on_screen(spot);
    push_click(landing.centre(), SDL_BUTTON_RIGHT);
    viewer.run(0.1s);
    EXPECT_GT(changed(before, viewer.look(), landing), 0.1F);
    push_click(landing.centre(), SDL_BUTTON_RIGHT);
    viewer.run(0.1s);
    EXPECT_LT(changed(before, viewer.look(), landing), 0.05F);
}

TEST_F(OnScreen, EveryThrowableHasAnEffectOfItsOwn) {
    std::vector<Image> frames;
    for (const char* item : {"rock", "exploding_egg", "slime_egg", "trap_rune", "teleport_rune"}) {
        Viewer viewer(stage, Scene({{middle, east}, {middle + Vec2(7, 1), west}}, wide_field()));
        viewer.scene.throw_at(ada, item, middle + Vec2(7, 0));
        for (int i = 0; i < 10; ++i) viewer.run(0.07s);
        frames.push_back(viewer.look());
    }
    expect_all_different(frames, {{720, 220}, {1000, 500}}, 0.05F);
}

TEST_F(OnScreen, TheCurseLandingIsUnmistakableAndOnlySheSeesItsClock) {
    Setting hers = wide_field();
    hers.cursed = ada;
    Viewer cursed(stage, Scene({{middle, south}, {{2, 2}}}, hers));
    cursed.run(0.6s);
    const Image landing = cursed.look();
    Viewer bystander(stage, Scene({{middle, south}, {{2, 2}}}, wide_field()));
    bystander.run(0.6s);
    const Image calm = bystander.look();
    EXPECT_GT(changed(landing, calm, headline), 0.3F);
    EXPECT_GT(changed(landing, calm, round_her), 0.15F);

    cursed.run(5s);
    const Image hunting = cursed.look();
    cursed.run(3s);
    bystander.run(8s);
    const Rect clock = Rect::around(banner.centre() + Vec2(0, 17), {50, 18});
    EXPECT_GT(changed(hunting, cursed.look(), clock), 0.02F);
    EXPECT_EQ(changed(calm, bystander.look(), clock), 0);
}

TEST_F(OnScreen, ASwingThatSheCannotAffordIsRefusedVisibly) {
    Viewer viewer(stage, Scene({{middle, east}}, wide_field()));
    viewer.scene[ada].body.stamina = 39;
    viewer.point_at(middle);
    viewer.run(1s);
    const Image before = viewer.look();
    push_click(viewer.on_screen(middle).centre());
    viewer.run(0.2s);
    EXPECT_GT(changed(before, viewer.look(), {{540, 566}, {740, 590}}), 0.1F);
}

TEST_F(OnScreen, FullHandsGetAHintAndKeysAndWheelChooseWhatToDrop) {
    Viewer viewer(stage, Scene({{middle, east}}, wide_field()));
    for (const char* item :
         {"potion", "rock", "exploding_egg", "slime_egg", "trap_rune", "teleport_rune"}) {
        viewer.scene.give(ada, item);
    }
    viewer.run(0.5s);
    const Image before = viewer.look();
    viewer.scene.lay("rock", middle);
    viewer.run(0.5s);
    EXPECT_GT(changed(before, viewer.look(), {{560, 390}, {720, 415}}), 0.1F);
    push_tap("6");
    viewer.run(0.1s);
    push_wheel(-1);
    viewer.run(0.1s);
    push_tap("Q");
    viewer.run(0.1s);
    EXPECT_EQ(viewer.scene[ada].items[0], viewer.scene.item("rock"));
}

TEST_F(OnScreen, APadMovesFacesAndThrowsAsFarAsItsStickIsPushed) {
    VirtualPad pad;
    Viewer viewer(stage, Scene({{middle, east}}, wide_field()));
    viewer.scene.give(ada, "rock");
    viewer.run(0.1s);
    pad.set(SDL_CONTROLLER_AXIS_LEFTY, 1);
    pad.set(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
    viewer.run(1s);
    const Body& body = viewer.scene[ada].body;
    EXPECT_THAT(body.at, is_at(middle + Vec2(0, 5.5F), 0.1F));
    EXPECT_NEAR(body.facing, south, 0.01F);

    pad.set(SDL_CONTROLLER_AXIS_LEFTY, 0);
    pad.set(SDL_CONTROLLER_AXIS_RIGHTX, -1);
    pad.set(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    viewer.run(0.1s);
    pad.set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    viewer.run(1s);
    EXPECT_THAT(viewer.scene.heard(ada, Noise::Kind::toss), testing::SizeIs(1));
    EXPECT_THAT(viewer.scene.events<Spectacle>().at(0).at, is_at(body.at - Vec2(9, 0), 0.1F));
}

class AfterHerDeath : public OnScreen {
protected:
    AfterHerDeath() {
        viewer.scene.hold(bea, {.attack = true});
        viewer.run(0.4s);
        viewer.scene.release(bea);
        viewer.run(2s);
    }

    Viewer viewer{stage,
                  Scene({{middle, east}, {middle - Vec2(1, 0)}, {middle + Vec2(-6, 3)}},
                        {.cursed = cleo, .rules = "[curse]\nfirst_time = 20\nlast_time = 20"})};
};

TEST_F(AfterHerDeath, SheIsOfferedSpectatingAndCanRoamOrFollow) {
    ASSERT_EQ(viewer.scene[ada].life, Life::fallen);
    push_tap("Return");
    viewer.look();
    push_down("A");
    viewer.run(0.3s);
    push_up("A");
    ASSERT_EQ(viewer.scene[ada].life, Life::spectating);
    EXPECT_LT(viewer.scene[ada].body.at.x, middle.x - 2);
    const Image roaming = viewer.look();
    push_click({640, 360});
    viewer.run(1s);
    EXPECT_EQ(viewer.scene[ada].following, bea);
    EXPECT_GT(changed(roaming, viewer.look(), {{100, 35}, {330, 55}}), 0.5F) << "her meters show";
}

TEST_F(AfterHerDeath, SheCanSkipToResultsThatComeOutOneByOne) {
    push_tap("Down");
    viewer.look();
    push_tap("Return");
    viewer.look();
    viewer.run(0.1s);
    ASSERT_TRUE(viewer.screen().is_finished());
    std::vector<Image> frames;
    for (const Seconds time : {0.6s, 0.9s, 1.3s}) {
        stage.begin_frame({});
        EXPECT_EQ(viewer.screen().draw_results(stage, whole_screen, time), time > 1s);
        stage.end_frame();
        frames.push_back(stage.window.read_frame());
    }
    expect_all_different(frames, whole_screen, 0.002F);
}

} // namespace
} // namespace gloam::curse

#include "games/curse/screen/controls.hpp"
#include "games/curse/screen/soul_watch.hpp"
#include "games/curse/screen/soundscape.hpp"
#include "games/curse/screen/viewer.hpp"
#include "games/curse/support/soul.hpp"
#include "platform/audio_measures.hpp"

namespace gloam::curse {
namespace {

constexpr Rect soul_meter{{100, 26}, {342, 90}};
constexpr Rect soul_notice{{480, 98}, {800, 138}};

TEST_F(OnScreen, AsHerSoulEbbsTheMeterChangesTheLandDarkensAndEachMarkIsAnnounced) {
    Viewer viewer(stage,
                  Scene({{middle, east}},
                        under_soul(wide_field({{"oak", {18, 14}}, {"campfire", {14, 20}}}))));
    const Rect unlit = viewer.on_screen(middle + Vec2(0, 5), 3);
    viewer.run(0.5s);
    Image before = viewer.look();
    for (const float energy : {145.0F, 85.0F, 25.0F}) {
        viewer.scene[ada].health = energy;
        viewer.run(0.03s);
        EXPECT_GT(brightness(viewer.look(), unlit), 0.9F * brightness(before, unlit))
            << "it jumped";
        viewer.run(2s);
        const Image announced = viewer.look();
        viewer.run(3s);
        const Image settled = viewer.look();
        EXPECT_GT(changed(announced, settled, soul_notice), 0.05F) << energy;
        EXPECT_GT(changed(before, settled, soul_meter), 0.05F) << energy;
        EXPECT_LT(brightness(settled, unlit), brightness(before, unlit)) << energy;
        before = settled;
    }
}

TEST_F(OnScreen, HerBeamIsDrawnAsNarrowAsSheSees) {
    const auto edge_to_middle = [&](float energy) {
        Viewer viewer(stage, Scene({{middle, east}}, under_soul(wide_field())));
        viewer.scene[ada].health = energy;
        viewer.point_at(middle + Vec2(6, 0));
        viewer.run(2s);
        const Image frame = viewer.look();
        return brightness(frame, viewer.on_screen(middle + heading(degrees(40)) * 6.0F)) /
               brightness(frame, viewer.on_screen(middle + Vec2(6, 0)));
    };
    EXPECT_LT(edge_to_middle(60), 0.6F * edge_to_middle(300));
}

TEST_F(OnScreen, AGuardShowsAfterItsSwing) {
    Viewer viewer(stage,
                  Scene({{middle, east}, {middle + Vec2(5, 0), west}}, under_soul(wide_field())));
    const Rect before_her = viewer.on_screen(middle + Vec2(3.95F, -0.5F), 0.8F);
    viewer.scene.press(bea, {.attack = true});
    viewer.run(1.2s);
    const Image guarding = viewer.look();
    viewer.run(0.6s);
    EXPECT_GT(changed(guarding, viewer.look(), before_her), 0.2F);
}

TEST_F(OnScreen, ABlockAndASneakAttackLookUnlikeADeflectAndABackstab) {
    const auto blow = [&](const Setting& setting, bool answered) {
        Viewer viewer(
            stage,
            Scene({{middle, east}, {middle + Vec2(1.4F, 0), answered ? west : east}}, setting));
        viewer.run(0.3s);
        viewer.scene.hold(bea, {.attack = answered});
        push_click(viewer.on_screen(middle + Vec2(1, 0)).centre());
        viewer.run(0.36s);
        return viewer.look();
    };
    for (const bool answered : {true, false}) {
        EXPECT_GT(changed(blow(wide_field(), answered), blow(under_soul(wide_field()), answered),
                          {{600, 260}, {760, 380}}),
                  0.15F);
    }
}

TEST_F(OnScreen, TheCardPromisesNoInstantKillUnderSoulEnergy) {
    const auto tips_under = [&](const Setting& setting) {
        ControlsCard card = controls_card();
        Viewer viewer(stage, Scene({{middle}}, setting));
        viewer.screen().amend(card);
        std::string all;
        for (const ControlsCard::Tip& tip : card.tips) all += tip.title + tip.text;
        return all;
    };
    EXPECT_THAT(tips_under({}), mentions("kills at once"));
    EXPECT_THAT(tips_under(under_soul()), testing::AllOf(mentions("Soul Energy", "guard"),
                                                         testing::Not(mentions("kills at once"))));
}

TEST(SoulWatch, ItTellsOfEachMarkARefillAndThePotionsOnceAndEachHasASound) {
    Audio audio = Audio::loopback();
    Sound sound{audio};
    Scene scene({{middle}}, under_soul({}, "soul.potions_after = 2"));
    Soundscape ears(scene.setup(), sound);
    SoulWatch watch;
    std::vector<SoulNews> told;
    for (const float energy : {300.0F, 149.0F, 140.0F, 89.0F, 29.0F, 300.0F}) {
        scene[ada].health = energy;
        for (int tick = 0; tick < 21; ++tick) {
            scene.step();
            ears.take(scene.view(ada));
            std::ranges::copy(watch.take(scene.view(ada), scene.rules()), std::back_inserter(told));
        }
        sound.update(0.2s);
        EXPECT_EQ(measures::peak(audio.render(0.2s)) > 0.01F, !told.empty());
    }
    using enum SoulNews;
    EXPECT_THAT(told, testing::ElementsAre(dim, haunted, spent, refilled, potions));
    for (const SoulNews news : told)
        EXPECT_TRUE(sound.has(telling_of(news, scene.rules().soul).sound));
    EXPECT_TRUE(sound.has("block") && sound.has("sneak"));
}

} // namespace
} // namespace gloam::curse

#include "games/curse/screen/noises.hpp"
#include "games/curse/screen/soundscape.hpp"
#include "games/curse/screen/viewer.hpp"
#include "platform/audio_measures.hpp"

#include <set>

namespace gloam::curse {
namespace {

class Listening : public testing::Test {
protected:
    // Plays a scene to Ada's ears, with no music or wind over it.
    Samples listen(Scene& scene, Seconds time) {
        Soundscape ears(scene.setup(), sound);
        sound.listen_from(scene[ada].body.at, false);
        Samples heard;
        for (Ticks played{}; played < ticks(time); ++played) {
            scene.step();
            ears.take(scene.view(ada));
            sound.update(one_tick);
            std::ranges::copy(audio.render(one_tick), std::back_inserter(heard));
        }
        danger = ears.danger();
        return heard;
    }

    Audio audio = Audio::loopback();
    Sound sound{audio};
    float danger = 0;
};

TEST_F(Listening, EveryNoiseAndSurfaceHasASoundOfItsOwnAndASign) {
    sound.load("curse/sound");
    std::multiset<std::string> sounds;
    for (const SurfaceRules& surface : load_rules().surfaces) sounds.insert(surface.sound);
    for (int kind = 0; kind <= static_cast<int>(Noise::Kind::heartbeat); ++kind) {
        const NoiseLook look = look_of(static_cast<Noise::Kind>(kind));
        EXPECT_TRUE(has_art(fmt::format("curse/art/hud/wave_{}", look.icon))) << kind;
        if (!look.sound.empty()) sounds.emplace(look.sound);
    }
    for (const std::string& name : sounds)
        EXPECT_TRUE(sound.has(name) && sounds.count(name) == 1) << name;
}

TEST_F(Listening, AnUnseenRunnerIsHeardOnHerOwnSide) {
    Scene scene({{middle, east}, {middle - Vec2(6, 2)}});
    scene.hold(bea, {.move = {0, 1}, .gait = Gait::run});
    const Samples heard = listen(scene, 1s);
    EXPECT_GT(measures::rms(measures::left(heard)), 1.5F * measures::rms(measures::right(heard)));
    EXPECT_GT(danger, 0.3F);
}

TEST_F(Listening, TheCursedOneCreepingUpMakesNoSoundAndNoMusic) {
    Scene scene({{middle, east}, {middle - Vec2(4, 0)}}, {.cursed = bea});
    scene.hold(bea, {.move = {1, 0}, .gait = Gait::crouch});
    EXPECT_LT(measures::peak(listen(scene, 1s)), 0.001F);
    EXPECT_EQ(danger, 0);
}

TEST_F(Listening, AWitchInSightRaisesTheMusic) {
    Scene scene({{middle, east}, {middle + Vec2(3, 0)}});
    listen(scene, 0.1s);
    EXPECT_GT(danger, 0.8F);
}

TEST_F(Listening, ASwingThatSheCannotAffordIsRefusedAudibly) {
    Scene scene({{middle, east}});
    scene[ada].body.stamina = 39;
    scene.hold(ada, {.attack = true});
    EXPECT_GT(measures::peak(listen(scene, 0.2s)), 0.02F);
    EXPECT_FALSE(scene[ada].body.is_swinging());
}

} // namespace
} // namespace gloam::curse

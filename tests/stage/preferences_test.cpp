#include "../platform/audio_measures.hpp"
#include "drivers/eyes.hpp"
#include "stage/hud_piece.hpp"
#include "stage/particles.hpp"
#include "stage/scenery.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam {
namespace {

class Volume : public testing::Test {
protected:
    Volume() {
        folder.write("sound/steady.toml", R"(
            effects.drone = { reverb = 0, strands = [{ pitch = 300, hold = 9 }] }
            instruments.pipe.strands = [{ held = true }]
            music.tune = { reverb = 0, tempo = 20, parts.a = { instrument = "pipe", notes = "A4" } }
            music.pause = { reverb = 0, tempo = 20, parts.a = { instrument = "pipe", notes = "A5" } }
        )");
        stage.sound.load(folder.path() / "sound");
    }

    // After one frame at these volumes.
    float level_at(Volumes volumes) {
        constexpr Seconds frame{0.1F};
        stage.preferences.volume = volumes;
        stage.begin_frame(frame);
        stage.end_frame();
        stage.audio.render(frame / 2);
        return measures::rms(stage.audio.render(frame / 2));
    }

    // It is already sounding when the volumes change.
    void expect_to_follow(float Volumes::*own, float Volumes::*other) {
        const auto level_with = [&](float Volumes::*which, float volume) {
            Volumes volumes;
            volumes.*which = volume;
            return level_at(volumes);
        };
        const float full = level_at({});
        ASSERT_GT(full, 0.005F);
        EXPECT_NEAR(level_with(other, 0) / full, 1, 0.05F);
        EXPECT_NEAR(level_with(own, 0.5F) / full, 0.25F, 0.02F);
        EXPECT_NEAR(level_with(&Volumes::master, 0.5F) / full, 0.25F, 0.02F);
        EXPECT_LT(level_with(own, 0) / full, 0.001F);
        EXPECT_LT(level_with(&Volumes::master, 0) / full, 0.001F);
        EXPECT_NEAR(level_at({}) / full, 1, 0.05F);
    }

    TemporaryFolder folder;
    Stage stage{Window::Kind::offscreen, Audio::loopback()};
};

TEST_F(Volume, OfAnEffectFollowsEffectsAndMaster) {
    stage.sound.play("drone");
    expect_to_follow(&Volumes::effects, &Volumes::music);
}

TEST_F(Volume, OfAMenusSoundFollowsEffectsAndMaster) {
    stage.sound.play_in_menu("drone");
    expect_to_follow(&Volumes::effects, &Volumes::music);
}

TEST_F(Volume, OfMusicFollowsMusicAndMaster) {
    stage.sound.play_music("tune");
    expect_to_follow(&Volumes::music, &Volumes::effects);
}

TEST_F(Volume, OfThePauseLoopFollowsMusicAndMaster) {
    stage.sound.pause();
    expect_to_follow(&Volumes::music, &Volumes::effects);
}

TEST_F(Volume, ChangedDuringAPauseHoldsAfterIt) {
    stage.sound.play("drone");
    const float full = level_at({});
    stage.sound.pause();
    level_at({.music = 0, .effects = 0.5F});
    stage.sound.resume();
    EXPECT_NEAR(level_at({.music = 0, .effects = 0.5F}) / full, 0.25F, 0.02F);
}

class Preferred : public testing::Test {
protected:
    Image frame_of(const auto& draw) {
        stage.begin_frame({});
        draw();
        stage.end_frame();
        return stage.window.read_frame();
    }

    Stage stage{Window::Kind::offscreen};
    Display& display = stage.preferences.display;
};

TEST_F(Preferred, AHudPieceGrowsFromItsAnchorAndWhatFollowsDoesNot) {
    display.interface_size = 1.5F;
    const Image grown = frame_of([&] {
        {
            const HudPiece piece(stage, anchor::bottom_right);
            stage.canvas.fill({{1180, 680}, {1260, 700}}, opaque(white));
        }
        stage.canvas.fill({{10, 10}, {50, 50}}, opaque(white));
    });
    const Image wanted = frame_of([&] {
        stage.canvas.fill({{1130, 660}, {1250, 690}}, opaque(white));
        stage.canvas.fill({{10, 10}, {50, 50}}, opaque(white));
    });
    EXPECT_EQ(changed(grown, wanted), 0);
}

TEST_F(Preferred, TextAndArtInAHudPieceAreAsSharpAsIfMadeAtThatSize) {
    const auto draw = [&](float size) {
        stage.text.draw("Someone is cursed", Vec2(200, 100) * size,
                        {.size = 20 * size, .outlined = false});
        const std::string variant = std::to_string(size);
        stage.canvas.draw(stage.art.sprite("common/art/crown", {.scale = size, .variant = variant}),
                          {.at = Vec2(100, 200) * size, .scale = Vec2(size)});
    };
    for (const float size : {0.75F, 1.5F}) {
        display.interface_size = size;
        const Image sized = frame_of([&] {
            const HudPiece piece(stage, anchor::top_left);
            draw(1);
        });
        const Image made = frame_of([&] { draw(size); });
        EXPECT_GT(brightness(sized, Rect::around(Vec2(200, 100) * size, {40, 8})), 0.1F);
        EXPECT_EQ(changed(sized, made, {{0, 0}, Vec2(600, 150) * size}), 0) << size;
        const Rect crown = Rect::around(Vec2(100, 200) * size, Vec2(40 * size));
        EXPECT_NEAR(sharpness(sized, crown) / sharpness(made, crown), 1.1F, 0.25F) << size;
    }
}

TEST_F(Preferred, LowerQualitiesDrawTheSameSceneryOnFewerPixels) {
    std::vector<float> densities;
    for (const Quality quality : {Quality::high, Quality::medium, Quality::low, Quality::high}) {
        display.quality = quality;
        const Image frame = frame_of([&] {
            Camera camera({32, 18});
            Scenery scenery(stage);
            scenery.look_through(camera);
            densities.push_back(stage.canvas.pixels_a_unit());
            stage.canvas.fill({{2, 1}, {4, 3}}, opaque(white));
            scenery.show();
            stage.canvas.fill({{11, 11}, {12, 12}}, opaque(white));
        });
        EXPECT_GT(brightness(frame, {{723, 403}, {796, 476}}), 0.99F);
        EXPECT_NEAR(brightness(frame), 80.0F * 80 / (1280 * 720), 1e-4F);
        EXPECT_EQ((frame[{11, 11}].g), 255) << "the HUD keeps the window's pixels";
        EXPECT_EQ((frame[{10, 11}].g), 0);
    }
    EXPECT_THAT(densities, testing::ElementsAre(1, 0.625F, 0.5F, 1));
}

TEST_F(Preferred, TheLowestQualityThinsEachSprayButLosesNone) {
    TemporaryFolder folder;
    Particles particles(folder.write("sprays.toml", R"(
        one = [{ size = [9, 9] }]
        many = [{ count = 100, size = [4, 4], scatter = 150 }]
    )"));
    particles.burst("one", {{100, 100}});
    particles.burst("many", {{640, 360}});
    const Image high = frame_of([&] { particles.draw(stage); });
    display.quality = Quality::low;
    const Image low = frame_of([&] { particles.draw(stage); });
    const Rect one = Rect::around({100, 100}, {20, 20});
    const Rect many = Rect::around({640, 360}, {320, 320});
    EXPECT_GT(brightness(low, one), 0.02F);
    EXPECT_EQ(changed(high, low, one), 0);
    EXPECT_NEAR(brightness(low, many) / brightness(high, many), 0.3F, 0.05F);
}

} // namespace
} // namespace gloam

#include "stage/synth.hpp"

#include "../platform/audio_measures.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <map>
#include <numeric>

namespace gloam::measures {
namespace {

struct ShippedEffect {
    std::string name;
    EffectRecipe recipe;
    Samples samples;
};

using EffectFilter = bool (*)(std::string_view name, const EffectRecipe&);

// Every variant of every effect in every game, or of those that are wanted.
std::vector<ShippedEffect> shipped_effects(EffectFilter is_wanted = nullptr) {
    std::vector<ShippedEffect> all;
    for (const auto& game : std::filesystem::directory_iterator(data_path(""))) {
        if (!std::filesystem::exists(game.path() / "sound")) continue;
        const auto effects = load_recipes(game.path() / "sound").effects;
        for (const auto id : effects.ids()) {
            if (is_wanted != nullptr && !is_wanted(effects.name(id), effects[id])) continue;
            for (std::size_t i = 0; i < effects[id].variants.size(); ++i) {
                const auto file =
                    fmt::format("{}-{}-{}", game.path().filename().string(), effects.name(id), i);
                all.push_back({effects.name(id), effects[id],
                               kept_for_hearing(file, synthesise(effects[id], i))});
            }
        }
    }
    return all;
}

// With what is heard on either side of it: silence, or for a loop its own other end.
Samples in_context(const ShippedEffect& effect) {
    constexpr std::size_t margin = 64;
    const std::span<const float> samples = effect.samples;
    Samples heard(samples.size() + 2 * margin);
    std::ranges::copy(samples, heard.begin() + margin);
    if (effect.recipe.loop) {
        std::ranges::copy(samples.last(margin), heard.begin());
        std::ranges::copy(samples.first(margin), heard.end() - margin);
    }
    return heard;
}

TEST(Synth, ShippedEffectsHaveNoClippingClicksOrOffset) {
    const auto effects = shipped_effects();
    ASSERT_FALSE(effects.empty());
    for (const ShippedEffect& effect : effects) {
        SCOPED_TRACE(effect.name);
        const Samples& samples = effect.samples;
        EXPECT_LT(peak(samples), 0.9);
        EXPECT_LT(worst_click(in_context(effect)), peak(samples) / 15);
        const float sum = std::accumulate(samples.begin(), samples.end(), 0.0F);
        EXPECT_NEAR(sum / static_cast<float>(samples.size()), 0, 0.0005);
    }
}

TEST(Synth, ShippedEffectsAreAsLoudAsTheirRecipesSay) {
    for (const ShippedEffect& effect : shipped_effects()) {
        SCOPED_TRACE(effect.name);
        const float loudness = loudness_of(effect.samples);
        EXPECT_NEAR(loudness, effect.recipe.loudness, 3);
        EXPECT_GT(loudness, effect.recipe.loop ? -36 : -30);
        EXPECT_LT(loudness, -10);
    }
}

TEST(Synth, ALoopJoinsItsOwnStartWhereverItsToneIsCut) {
    const Strand drone{.pitch = 301, .hold = Seconds{0.25F}};
    const EffectRecipe recipe{.strands = {drone}, .loop = Seconds{0.25F}};
    ShippedEffect loop{.name = "drone", .recipe = recipe, .samples = synthesise(recipe, 0)};
    EXPECT_EQ(loop.samples.size(), sample_rate / 4);
    EXPECT_LT(worst_click(in_context(loop)), 0.002);

    loop.samples.resize(loop.samples.size() - sample_rate / 301 / 2);
    EXPECT_GT(worst_click(in_context(loop)), 0.02) << "a bad join must show as a click";
}

TEST(Synth, ShippedLoopsDoNotDipAtTheJoin) {
    constexpr std::size_t moment = sample_rate / 10;
    const auto loops = [](std::string_view, const EffectRecipe& it) { return it.loop.has_value(); };
    for (const auto& [name, recipe, samples] : shipped_effects(loops)) {
        EXPECT_NEAR(decibels(std::span(samples).first(moment)),
                    decibels(std::span(samples).last(moment)), 6)
            << name;
    }
}

// The time in seconds by which half of the energy has been heard.
float midpoint_of(const Samples& mono) {
    float left_to_hear = squared(rms(mono)) * static_cast<float>(mono.size()) / 2;
    const auto middle = std::ranges::find_if(
        mono, [&](float sample) { return (left_to_hear -= squared(sample)) <= 0; });
    return static_cast<float>(middle - mono.begin()) / sample_rate;
}

TEST(Synth, SurfacesDifferInBrightnessOrInShape) {
    std::map<std::string, Vec2> octaves;
    const auto steps = [](std::string_view name, const EffectRecipe&) {
        return name.starts_with("step_");
    };
    for (const auto& [name, recipe, samples] : shipped_effects(steps)) {
        octaves.try_emplace(name, std::log2(brightness(samples)), std::log2(midpoint_of(samples)));
    }
    EXPECT_GE(octaves.size(), 9U);
    for (const auto& [one, here] : octaves) {
        for (const auto& [other, there] : octaves) {
            EXPECT_TRUE(one == other || glm::distance(here, there) > 0.6F)
                << one << " is only " << glm::distance(here, there) << " from " << other;
        }
    }
}

TEST(Synth, ToneAndVariantSetThePitch) {
    const EffectRecipe recipe{.strands = {{.pitch = 500}}, .variants = {0, 12}};
    EXPECT_NEAR(brightness(synthesise(recipe, 0)), 500, 2);
    EXPECT_NEAR(brightness(synthesise(recipe, 1)), 1000, 4);
}

TEST(Synth, ExtremeStrandsStayFinite) {
    for (const Waveform wave : {Waveform::saw, Waveform::bell, Waveform::noise}) {
        for (const float glide : {-60.0F, 60.0F}) {
            const Strand strand{.wave = wave,
                                .pitch = glide < 0 ? 20.0F : 10000,
                                .glide = glide,
                                .resonance = 60,
                                .cutoff = 12000,
                                .vibrato = {100, 100}};
            EXPECT_LT(rms(synthesise({.strands = {strand}}, 0)), 1);
        }
    }
}

} // namespace
} // namespace gloam::measures

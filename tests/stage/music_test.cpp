#include "stage/music.hpp"

#include "../platform/audio_measures.hpp"
#include "core/decode.hpp"

#include <gtest/gtest.h>

namespace gloam::measures {
namespace {

Score score_from(const std::string& text) {
    const Tree tree{.value = text};
    Score score;
    decode(Reading(tree, "test"), score, {});
    return score;
}

Samples perform(Performance& performance, Seconds time) {
    Samples stereo;
    for (; time > Seconds{}; time -= Performance::block_time) {
        std::ranges::copy(performance.next_block(), std::back_inserter(stereo));
    }
    return stereo;
}

// One steady note, on the left, that joins at half danger.
Recipes drone_of_danger() {
    Recipes recipes;
    recipes.instruments.entry("organ").strands = {{.held = true}};
    recipes.music.entry("drone").parts.entry("note") = {
        .instrument = "organ", .score = score_from("A4|-|-|-|-|-|-|-"), .pan = -1, .danger = 0.5F};
    return recipes;
}

TEST(Score, SlotsShareTheirBarAndTiesCrossIt) {
    const Score score = score_from("A4 . C5+Eb5! -\n- | F#3");
    EXPECT_EQ(score.bars, 3);
    ASSERT_EQ(score.notes.size(), 4U);
    EXPECT_EQ(score.notes[0].length, 0.25F);
    EXPECT_FALSE(score.notes[0].accented);
    EXPECT_EQ(score.notes[1].semitones, 3);
    EXPECT_EQ(score.notes[2].semitones, 6);
    EXPECT_EQ(score.notes[2].start, 0.5F);
    EXPECT_EQ(score.notes[2].length, 1.5F);
    EXPECT_TRUE(score.notes[2].accented);
    EXPECT_EQ(score.notes[3].semitones, -15);
}

TEST(Music, APartJoinsMidNoteAsDangerRisesAndLeavesSlowly) {
    const Recipes recipes = drone_of_danger();
    Performance performance(*recipes.music.begin(), recipes.instruments, 0.2F);
    EXPECT_EQ(peak(perform(performance, Seconds{1})), 0);

    performance.set_danger(0.5F);
    EXPECT_LT(worst_click(left(perform(performance, Seconds{1.5F}))), 0.001);
    const Samples joined = perform(performance, Seconds{0.5F});
    EXPECT_NEAR(brightness(left(joined)), 440, 2);
    EXPECT_LT(rms(right(joined)), rms(left(joined)) / 100);

    performance.set_danger(0);
    EXPECT_GT(rms(perform(performance, Seconds{1})), rms(joined) * 0.8F);
    perform(performance, Seconds{4.5F});
    EXPECT_EQ(peak(perform(performance, Seconds{1})), 0);
}

TEST(Music, APieceComesRoundAgainOnTime) {
    Recipes recipes = drone_of_danger();
    Piece& piece = recipes.music.entry("drone");
    piece.tempo = 240;
    piece.parts.entry("note").score = score_from("A4 . . .");
    Performance performance(piece, recipes.instruments, 1);
    const Samples heard = left(perform(performance, Seconds{4}));
    constexpr std::size_t moment = sample_rate / 50;
    constexpr std::size_t fourth_bar = std::size_t{3} * sample_rate;
    EXPECT_EQ(peak(std::span(heard).subspan(fourth_bar - moment, moment)), 0);
    EXPECT_GT(peak(std::span(heard).subspan(fourth_bar, moment)), 0.02);
}

TEST(Music, CursesPieceIsLongAndGrowsWithEachStepOfDanger) {
    Recipes recipes = load_recipes(data_path("curse/sound"));
    const Piece& piece = recipes.music.entry("curse");
    EXPECT_GE(piece.bar() * piece.bars(), Seconds{60});
    float calmer = -45;
    for (const float danger : {0.0F, 0.3F, 0.55F, 1.0F}) {
        Performance performance(piece, recipes.instruments, danger);
        const float level = decibels(perform(performance, 2 * piece.bar()));
        EXPECT_GT(level, calmer + 1) << danger;
        calmer = level;
    }
}

TEST(Music, HoversPieceIsLongAndGrowsWithEachLayer) {
    Recipes recipes = load_recipes(data_path("hover/sound"));
    const Piece& piece = recipes.music.entry("hover");
    EXPECT_GE(piece.bar() * piece.bars(), Seconds{60});
    float calmer = 0;
    for (const float danger : {0.0F, 0.2F, 0.4F, 0.6F, 0.8F, 1.0F}) {
        Performance performance(piece, recipes.instruments, danger);
        // The bass is most of its energy, and the layers lie above that.
        const float highs = rms(slopes(left(perform(performance, 2 * piece.bar()))));
        EXPECT_GT(highs, calmer * 1.01F) << danger;
        calmer = highs;
    }
}

TEST(Music, TheLayeredPiecesOfCampusGrowWithEachLayer) {
    Recipes recipes = load_recipes(data_path("campus/sound"));
    for (const auto* name :
         {"liebeary", "mechung", "arena", "science", "rares", "argument", "runner"}) {
        const Piece& piece = recipes.music.entry(name);
        float calmer = -45;
        for (const float danger : {0.0F, 0.35F, 0.7F, 1.0F}) {
            Performance performance(piece, recipes.instruments, danger);
            const float level = decibels(perform(performance, piece.bar()));
            EXPECT_GT(level, calmer + 0.2F) << name << " at " << danger;
            calmer = level;
        }
    }
}

TEST(Music, ShippedPiecesOpenCleanlyAndUnderTheEffects) {
    for (const auto* folder : {"common/sound", "curse/sound", "hover/sound", "possess/sound",
                               "campus/sound", "squad/sound"}) {
        const Recipes recipes = load_recipes(data_path(folder));
        for (const auto id : recipes.music.ids()) {
            SCOPED_TRACE(recipes.music.name(id));
            Performance performance(recipes.music[id], recipes.instruments, 1);
            const Samples heard =
                kept_for_hearing(replaced(folder, "/sound", "-music-") + recipes.music.name(id),
                                 perform(performance, Seconds{10}));
            EXPECT_LT(peak(heard), 0.5);
            EXPECT_NEAR(decibels(heard), -32, 8);
            EXPECT_LT(worst_click(left(heard)), 0.005);
        }
    }
}

} // namespace
} // namespace gloam::measures

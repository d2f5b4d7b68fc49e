#include "games/curse/bot/trial.hpp"

#include <gtest/gtest.h>

namespace gloam::curse {
namespace {

Ticks time_to_drink_when_bleeding(const std::string& skill) {
    Trial trial(skill, 1, {{{20, 16}, east}});
    trial.give(ada, "rock");
    trial.give(ada, "potion");
    trial[ada].bleeding = ticks(trial.rules().curse.bleeds_for);
    EXPECT_TRUE(trial.play_until([&] { return trial.times_told(ada, Deed::Kind::drank) > 0; }, 5s));
    return trial.state().time;
}

TEST(BotItems, DrinksAtOnceWhenBleedingIfSkilled) {
    EXPECT_LT(time_to_drink_when_bleeding("hard"), 0.6s);
    EXPECT_GT(time_to_drink_when_bleeding("easy"), 3s);
}

TEST(BotItems, KeepsHerPotionUntilSheIsBadlyHurt) {
    Trial trial("normal", 1, {{{20, 16}, east}});
    trial.give(ada, "potion");
    trial[ada].health = 75;
    trial.play(3s);
    EXPECT_EQ(trial[ada].health, 75);
    trial[ada].health = 40;
    trial.play(1s);
    EXPECT_EQ(trial[ada].health, 100);
}

TEST(BotItems, ThrowsNothingWithNobodyAbout) {
    Trial trial("hard", 1, {{{10, 10}, east}}, {.map = field('.', {90, 90})});
    for (const auto* name : {"rock", "exploding_egg", "slime_egg", "trap_rune", "teleport_rune"}) {
        trial.give(ada, name);
    }
    trial.play(15s);
    EXPECT_EQ(trial.times_told(ada, Deed::Kind::threw), 0);
}

// Ada, cursed and out of patience, has the item. Bea stands and watches her from a throw away.
int times_against_prey(std::string_view name, const auto& works, const std::string& rules = {}) {
    return times_in_ten([&](std::uint64_t seed) {
        Trial trial("hard", seed, {{{14, 16}, east}, {{24, 16}, west}},
                    {.cursed = ada, .rules = rules});
        trial.spend_curse(0.5F);
        trial.give(ada, name);
        return trial.play_until([&] { return works(trial); }, 3s) && trial.has_thrown(name);
    });
}

// Ada has the item, and Bea runs at her from a throw away.
int times_against_pursuer(std::string_view name, const auto& works) {
    return times_in_ten([&](std::uint64_t seed) {
        Trial trial("hard", seed, {{{34, 16}, east}, {{43, 16}, west}}, {.cursed = bea});
        trial.give(ada, name);
        const auto has_worked = [&] {
            trial.chase(Gait::run);
            return works(trial);
        };
        return trial.play_until(has_worked, 5s) && trial.has_thrown(name);
    });
}

bool has_stunned_her(Trial& trial) { return trial[bea].body.is_stunned(); }

TEST(BotItems, StunsHerPreyWithARock) {
    EXPECT_GE(times_against_prey("rock", has_stunned_her), most_tries);
}

TEST(BotItems, KnowsAPlayersOwnItemByWhatItDoes) {
    const std::string snowball = "[items.snowball]\ncategory = 'offensive'\ncan_stun = true\n";
    EXPECT_GE(times_against_prey("snowball", has_stunned_her, snowball), most_tries);
    EXPECT_EQ(times_against_prey(
                  "feather", [](Trial& trial) { return trial.has_thrown("feather"); },
                  "[items.feather]\ncategory = 'evasive'\n"),
              0);
}

TEST(BotItems, ThrowsARockPastSomeoneUnawareAsADecoy) {
    const auto lands_beyond_her = [](std::uint64_t seed) {
        Trial trial("hard", seed, {{{16, 16}, east}, {{22, 16}, north}}, {.cursed = ada});
        trial.give(ada, "rock");
        const auto landings = [&] { return trial.heard(bea, Noise::Kind::landing); };
        return trial.play_until([&] { return !landings().empty(); }, 3s) &&
               landings().front().at.x > trial.at(bea).x && trial[bea].health == 100;
    };
    EXPECT_GE(times_in_ten(lands_beyond_her), most_tries);
}

TEST(BotItems, BurnsSomeoneWhoStandsStillAndStaysOutOfTheFire) {
    const auto burns_only_her = [](Trial& trial) {
        return !trial.state().burnings.empty() && trial[bea].health < 100 &&
               trial[ada].health == 200;
    };
    EXPECT_GE(times_against_prey("exploding_egg", burns_only_her), most_tries);
}

TEST(BotItems, WastesNoExplodingEggOnSomeoneRunning) {
    const auto throws_it = [](Trial& trial) { return trial.has_thrown("exploding_egg"); };
    EXPECT_EQ(times_against_pursuer("exploding_egg", throws_it), 0);
}

TEST(BotItems, SlimesAPursuer) {
    const auto mires_only_her = [](Trial& trial) {
        const Footing footing{trial.setup(), trial.state().terrain};
        const auto slime = trial.rules().surfaces.find("slime");
        return footing.surface_at(trial.at(bea)) == slime &&
               footing.surface_at(trial.at(ada)) != slime;
    };
    EXPECT_GE(times_against_pursuer("slime_egg", mires_only_her), most_tries);
}

TEST(BotItems, CagesAPursuer) {
    const auto cages_only_her = [](Trial& trial) {
        return std::ranges::any_of(trial.state().terrain.cages, [&](const Cage& cage) {
            return within(cage.at, trial.at(bea), cage.radius) &&
                   !within(cage.at, trial.at(ada), cage.radius);
        });
    };
    EXPECT_GE(times_against_pursuer("trap_rune", cages_only_her), most_tries);
}

bool has_arrived(Trial& trial) { return !trial.heard(ada, Noise::Kind::teleport_in).empty(); }

TEST(BotItems, TeleportsAwayFromAPursuer) {
    const auto escapes = [](Trial& trial) { return has_arrived(trial) && trial.apart() > 6; };
    EXPECT_GE(times_against_pursuer("teleport_rune", escapes), most_tries);
}

TEST(BotItems, TeleportsToCloseInOnHerPrey) {
    const auto closes_in = [](Trial& trial) { return has_arrived(trial) && trial.apart() < 3; };
    EXPECT_GE(times_against_prey("teleport_rune", closes_in), most_tries);
}

} // namespace
} // namespace gloam::curse

#include <nlohmann/json.hpp>

#include "catalog/games.hpp"
#include "games/squad/support/exercise.hpp"

namespace gloam::squad {
namespace {

using testing::Not;

// Two decks of eight rooms, with a depot and a counterattack.
constexpr std::string_view dinghy = R"(
campaign.warning = 60
heroes.count = 4
decks.promenade = { threat = 16, raid = 40 }
decks.steerage.threat = 16
[ship]
decks = ["promenade", "steerage"]
width = 40
outer_length = 52
inner_length = 52
fights = 2
)";

std::string ways_text(int mix) {
    std::string text;
    for (const Activity activity : every<Activity>()) {
        text += fmt::format("ways.{} = '{}'\n", name_of(activity), name_of(Way(mix % 3)));
        mix /= 3;
    }
    return text;
}

TEST(Ways, TheBorgPlaysAllEightyOneMixesToAnEnd) {
    squad::Setup setup = setup_with(std::string(dinghy));
    std::set<std::array<Way, 4>> mixes;
    int wins = 0;
    for (int mix = 0; mix < 81; ++mix) {
        for (int rest = mix; Way & way : setup.rules.ways.values)
            way = Way(std::exchange(rest, rest / 3) % 3);
        mixes.insert(setup.rules.ways.values);
        State state = start(setup, mix);
        play_on(setup, state, [&](const Events&) { return state.turn > 5000; });
        ASSERT_TRUE(state.ending) << ways_text(mix);
        wins += int{state.ending == Ending::won};
    }
    EXPECT_EQ(mixes.size(), 81);
    EXPECT_GT(wins, 60);
}

TEST(Ways, PresetsNameTheUsefulMixes) {
    using enum Way;
    const auto ways_of = [](const char* preset) { return load_rules(preset).ways.values; };
    using testing::ElementsAre;
    EXPECT_THAT(ways_of("everything"), testing::Each(manual));
    EXPECT_THAT(ways_of("borg-combat"), ElementsAre(autopilot, manual, autopilot, autopilot));
    EXPECT_THAT(ways_of("ironman"), ElementsAre(ironman, manual, ironman, ironman));
    EXPECT_THAT(ways_of("tactics"), ElementsAre(manual, manual, autopilot, autopilot));
    EXPECT_THAT(ways_of("builder"), ElementsAre(autopilot, autopilot, manual, manual));
    EXPECT_THAT(ways_of("no-trading"), ElementsAre(manual, manual, manual, ironman));
    EXPECT_THAT(refusal_of([] { return setup_with("ways.combat = 'lazy'"); }),
                mentions("combat", "autopilot"));
}

// Of a campaign in which only that one activity isn't manual.
std::string all_told(std::string_view activity, Way way, State& state) {
    const squad::Setup setup =
        setup_with(fmt::format("ways.{} = '{}'\n{}", activity, name_of(way), dinghy));
    state = start(setup, 2);
    std::string told;
    play_on(setup, state, [&](const Events& events) {
        for (const Event& event : events) told += event.text + "\n";
        return false;
    });
    return told;
}

TEST(Ways, IronmanLeavesOnlyTheBareEssentials) {
    State state;
    EXPECT_THAT(all_told("exploration", Way::ironman, state),
                testing::AllOf(mentions("Deck 2"), Not(mentions("finds: scrap"))));
    EXPECT_THAT(all_told("combat", Way::ironman, state), mentions("There was a fight. It cost"));
    EXPECT_EQ(state.company.feats.melee_damage, 0);
    EXPECT_EQ(state.company.experience, 48) << "the first goal's, and no foe's";
    EXPECT_THAT(all_told("building", Way::ironman, state), mentions("basic training"));
    EXPECT_EQ(state.company.feats.built, 0);
    EXPECT_THAT(all_told("trading", Way::ironman, state),
                testing::AllOf(mentions("supply drop"), Not(mentions("Bought"))));
}

TEST(Ways, AnAutopilotSaysWhatItDidAndWhyAndAlwaysDoesTheSame) {
    State state;
    EXPECT_THAT(all_told("exploration", Way::autopilot, state), mentions("Searched", "since"));
    EXPECT_THAT(all_told("building", Way::autopilot, state), mentions("built: ", "defences face"));
    EXPECT_THAT(all_told("trading", Way::autopilot, state), mentions("Bought what most betters"));
    const std::string told = all_told("combat", Way::autopilot, state);
    EXPECT_THAT(told, mentions("Beat ", "to save ammunition"));
    EXPECT_EQ(all_told("combat", Way::autopilot, state), told);
}

TEST(Ways, WhatIsNotManualCannotBeDoneByHand) {
    Exercise scene({Drawing{"1."}}, "ways = { building = 'ironman', trading = 'autopilot' }");
    EXPECT_THAT(scene.act(Deed::build, {2, 1}), mentions("Building is not yours"));
    EXPECT_THAT(scene.act(Deed::buy), mentions("Trading is not yours"));
    EXPECT_THAT(scene.act(Deed::advance), mentions("Exploring is yours"));
}

TEST(TheBorg, RescuesTheDyingThroughWhateverIsInTheWay) {
    Exercise scene{"1....2"};
    scene.hero(1).health = 0;
    scene.hero(1).doom = 20;
    scene.foe({3, 1}, {.health = 6}, Mood::asleep);
    play_on(scene.setup, scene.state, [&](const Events&) { return scene.hero(1).is_up(); });
    EXPECT_TRUE(scene.hero(1).is_up());
}

TEST(TheBorg, WinsTheShortShipMostlyByMeleeAndReportsItsEvents) {
    const Simulation simulation = find_game("squad").simulation({.rules = "short"});
    const auto result = simulation.play(1, true);
    const auto line = nlohmann::json::parse(json_line("squad", result));
    EXPECT_EQ(line["outcome"], "won");
    std::set<std::string> types;
    for (const auto& event : line["events"]) types.insert(event["type"]);
    EXPECT_THAT(types, testing::IsSupersetOf(
                           {"deck", "craft", "train", "build", "trade", "counterattack"}));
    EXPECT_GT(2 * result.tally.at("melee"), result.tally.at("damage"));
}

TEST(TheDrill, APupilPassesEveryLessonAndEachCanBeSkipped) {
    for (const bool skips : {false, true}) {
        const auto opened = open_drill({.autopilot = !skips});
        auto& session = dynamic_cast<Session<squad::Setup, Command, View>&>(*opened);
        for (int i = 0; i < 400 && !session.is_over(); ++i) {
            if (skips) session.tutor()->skip();
            session.advance(std::array{Command()});
        }
        EXPECT_EQ(session.view(0).ending, Ending::won);
        for (const auto& lesson : session.tutor()->syllabus().lessons)
            EXPECT_EQ(lesson.passed, !skips) << lesson.title;
    }
}

} // namespace
} // namespace gloam::squad

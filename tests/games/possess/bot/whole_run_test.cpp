#include "games/possess/game.hpp"
#include "match/erase.hpp"
#include "support/matchers.hpp"

#include <nlohmann/json.hpp>

namespace gloam::possess {
namespace {

// Every room and boss, with little enough in each to be played in a moment.
auto short_run() {
    return make_setup(rules_from(R"(
        levels.prison = { waves = 1, threat = 3, more_each_room = 0, damage = 0.1 }
        levels.caverns = { waves = 1, threat = 3, more_each_room = 0, damage = 0.1 }
        levels.ritual = { waves = 1, threat = 3, more_each_room = 0, damage = 0.1 }
        kinds = { warden.health = 200, broodmother.health = 300, hierophant.health = 300 }
        )",
                                 "a short run"),
                      shipped_rooms());
}

std::string text_of(const auto& setup, const State& state) {
    return to_json(keep(state, Saving::lexicon(setup)));
}

// It is also saved in the thick of fights, as it is when she quits.
TEST(WholeRun, SavingAndLoadingAtEveryRoomChangesNothing) {
    constexpr int between_quits = 499;
    const auto setup = short_run();
    Match<Possess> straight(setup, {.seed = 4, .skills = {"hard"}});

    const SaveFile first = parse_save(save_bytes(save_of<Possess>(setup, straight.state(), 4, {})),
                                      Possess::name, Saving::format);
    const auto loaded_setup = Saving::setup_from(Reading(first.charter, "the save"));
    State loaded = checked_state<Possess>(loaded_setup, first.state);

    int doors = 0;
    while (!straight.outcome() && straight.length() < std::chrono::minutes(15)) {
        straight.advance();
        const Events events = step(loaded_setup, loaded, straight.inputs());
        const bool is_door = Saving::cue(loaded, events) == SaveCue::save;
        doors += is_door ? 1 : 0;
        if (!is_door && straight.length().count() % between_quits != 0) continue;
        const std::string saved = text_of(loaded_setup, loaded);
        ASSERT_EQ(saved, text_of(setup, straight.state()));
        loaded = checked_state<Possess>(loaded_setup, parse_json(saved));
    }
    EXPECT_EQ(doors, 17);
    EXPECT_EQ(outcome_of(loaded).value().result, Result::won);
    EXPECT_EQ(text_of(loaded_setup, loaded), text_of(setup, straight.state()));
}

TEST(WholeRun, EveryStateOnTheWayIsSoundAndNobodyIsInAWall) {
    const auto setup = short_run();
    Match<Possess> match(setup, {.seed = 9, .skills = {"easy"}});
    while (!match.outcome() && match.length() < std::chrono::minutes(15)) {
        match.advance();
        check_state(setup, match.state());
        const View& view = match.view(Seat(0));
        for (const Figure& figure : view.figures) {
            if (figure.vanished || figure.height > 0 || figure.doing) continue;
            ASSERT_TRUE(setup.rooms[view.where.room].obstacles.has_room(
                figure.at, figure.radius - 0.05F, no_gates))
                << name_of(figure.kind) << " in " << setup.rooms.name(view.where.room);
        }
    }
    EXPECT_TRUE(match.outcome());
}

TEST(WholeRun, ItsJsonTellsOfHostsUpgradesAndSalvage) {
    const auto setup = short_run();
    const MatchReport report = play_with_bots<Possess>(setup, {.seed = 4}, true);
    const auto run = nlohmann::json::parse(json_line("possess", report));
    std::map<std::string, int> counts;
    for (const auto& event : run["events"]) {
        const std::string type = event["type"];
        ++counts[type];
        if (type == "possess") {
            EXPECT_TRUE(host_named(event["host"].get<std::string>()));
        } else if (type == "upgrade") {
            EXPECT_TRUE(setup.rules.upgrades.find(event["name"].get<std::string>()));
        }
        EXPECT_THAT(counts["possess"] - counts["leave"], testing::AnyOf(0, 1));
    }
    EXPECT_EQ(run["outcome"], "won");
    EXPECT_FALSE(run.contains("winners"));
    EXPECT_EQ(counts["clear"], 18);
    EXPECT_EQ(counts["possess"], report.tally.at("hosts"));
    EXPECT_GE(counts["upgrade"] + counts["salvage"], 17);
}

} // namespace
} // namespace gloam::possess

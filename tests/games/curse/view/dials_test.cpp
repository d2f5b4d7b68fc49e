#include "match/dials.hpp"

#include "games/curse/view/setup.hpp"
#include "support/matchers.hpp"

#include <set>

namespace gloam::curse {
namespace {

TEST(Dials, EveryStopOfEachGivesRulesOfItsOwn) {
    const Dials dials(data_path("curse/dials.toml"));
    const Rules shipped = load_rules();
    ASSERT_GE(dials.choices().size(), 5);
    for (const Choice& dial : dials.choices()) {
        std::set<std::string> outcomes;
        for (const Choice::Option& stop : std::span(dial.options).subspan(1)) {
            Rules rules = shipped;
            dials.turn(rules, {{dial.key, stop.value}});
            outcomes.insert(rules_as_toml(rules));
        }
        EXPECT_EQ(outcomes.size(), dial.options.size() - 1) << dial.key;
    }
}

TEST(Dials, OneThatIsTurnedLiesOverTheRuleSetAndLeavesTheRest) {
    const auto setup = prepare(options_from({{"rules", "brisk"}, {"throwables", "None"}}, 0));
    EXPECT_EQ(setup.rules.match.throwables_each, 0);
    EXPECT_EQ(setup.rules.curse.first_time, Seconds(35));
}

TEST(Dials, TheUsualPicksAndStopsThatAreGoneChangeNothing) {
    Picks picks;
    for (const Choice& choice : setup_choices({})) picks[choice.key] = choice.usual;
    picks["blow"] = "7";
    EXPECT_EQ(rules_as_toml(prepare(options_from(picks, 0)).rules), rules_as_toml(load_rules()));
}

} // namespace
} // namespace gloam::curse

#include "match/erase.hpp"
#include "match/race.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam {
namespace {

using testing::ElementsAre;

const std::vector<Person> just_ada{{"Ada", {}}};

TEST(Match, PeopleTakeTheFirstSeatsAndBotsTheRestEachWithItsOwnStream) {
    const MatchOptions options{.bots = 2, .people = just_ada};
    const Race::Setup setup = Race::prepare(options);
    Match<Race> match(setup, options);
    for (int i = 0; i < 10; ++i) match.advance(std::array{-1});
    EXPECT_THAT(match.state(), ElementsAre(-10, testing::Gt(0), testing::Gt(0)));
    EXPECT_NE(match.state()[1], match.state()[2]);
    EXPECT_EQ(match.length(), Ticks{10});
}

TEST(Session, ItTakesInputsAndGivesViewsUntilTheMatchIsOver) {
    LocalSession<Race> session({.people = just_ada});
    session.advance(std::array{Race::finish - 1});
    EXPECT_EQ(session.view(0), Race::finish - 1);
    EXPECT_FALSE(session.is_over());
    session.advance(std::array{1});
    EXPECT_TRUE(session.is_over());
}

TEST(Session, AnAutopilotPlaysHerSeatUntilSheTakesControl) {
    LocalSession<Race> session({.people = just_ada, .autopilot = true});
    for (int i = 0; i < 5; ++i) session.advance(std::array{-100});
    const int flown = session.view(0);
    EXPECT_GT(flown, 0);
    session.take_control();
    session.advance(std::array{-100});
    EXPECT_EQ(session.view(0), flown - 100);
}

TEST(Options, TheListOfSkillsRepeatsAcrossTheBots) {
    const MatchOptions options{.skills = {"easy", "hard"}, .people = just_ada};
    EXPECT_THAT((std::array{options.skill_in(1), options.skill_in(2), options.skill_in(3)}),
                ElementsAre("easy", "hard", "easy"));
    EXPECT_EQ(MatchOptions().skill_in(4), "normal");
}

TEST(Options, APickThatIsNotOnOfferGivesTheUsualOne) {
    const Choice size{"size", "Size", {{"s", "Small"}, {"m", "Medium"}, {"l", "Large"}}, "m"};
    EXPECT_EQ(picked(size, {{"size", "l"}}), 2);
    EXPECT_EQ(picked(size, {{"size", "xl"}}), 1);
    EXPECT_EQ(picked(size, {}), 1);
}

TEST(Options, PicksBecomeAMatchForOnePerson) {
    const auto options = options_from({{"map", "keep"}, {"bots", "3"}, {"skill", "easy,hard"}}, 9);
    EXPECT_EQ(options.map, "keep");
    EXPECT_EQ(options.bots, 3);
    EXPECT_EQ(options.seed, 9);
    EXPECT_THAT(options.skills, ElementsAre("easy", "hard"));
    EXPECT_THAT(options.people, testing::SizeIs(1));
}

TEST(Options, AFileIsFoundByItsShippedNameOrByItsPath) {
    const auto find = [](const std::string& wanted) {
        return find_named_file("map", wanted, "curse/maps", ".tmx");
    };
    TemporaryFolder folder;
    const Path own = folder.write("mine.tmx", "");
    EXPECT_EQ(find("Village"), data_path("curse/maps/village.tmx"));
    EXPECT_EQ(find(own), own);
    EXPECT_THAT(refusal_of([&] { return find("vilage"); }), mentions("did you mean \"village\"?"));
}

} // namespace
} // namespace gloam

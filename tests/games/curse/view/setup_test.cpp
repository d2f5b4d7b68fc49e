#include "games/curse/view/setup.hpp"

#include "support/matchers.hpp"

#include <set>

namespace gloam::curse {
namespace {

const std::vector<Person> a_frosty_druid{{"Ada", {{"class", "druid"}, {"skin", "frost"}}}};

TEST(Seating, APersonPlaysAgainstNineBotsInTheLookThatSheChose) {
    const curse::Setup setup = prepare({.people = a_frosty_druid});
    ASSERT_EQ(setup.seats.size(), 10);
    const Look look = setup.seats[0].look;
    EXPECT_EQ(setup.seats[0].name, "Ada");
    EXPECT_EQ(setup.classes.name(look.witch_class), "druid");
    EXPECT_EQ(setup.classes[look.witch_class].skins.name(look.skin), "frost");
}

TEST(Seating, SixteenWitchesAllHaveDifferentNames) {
    std::set<std::string> names;
    for (const Entrant& entrant : prepare({.bots = 16}).seats) names.insert(entrant.name);
    EXPECT_EQ(names.size(), 16);
}

TEST(Seating, FewerThanTwoOrMoreThanSixteenIsWrongUsage) {
    EXPECT_THROW(prepare({.bots = 1}), UsageError);
    EXPECT_THROW(prepare({.bots = 17}), UsageError);
    EXPECT_THAT(refusal_of([] { return prepare({.bots = 16, .people = a_frosty_druid}); }),
                mentions("--bots must be from 1 to 15"));
}

TEST(Classes, ThereAreThreeEachWithTwoSkinsOrMoreAndItsOwnFootprintCageAndTeleport) {
    const Classes classes = load_classes();
    EXPECT_THAT(classes.names(), testing::ElementsAre("druid", "pyromancer", "seer"));
    std::set<std::string> pictures;
    for (const ClassId id : classes.ids()) {
        EXPECT_GE(classes[id].skins.size(), 2);
        for (const auto* part : {"print.svg", "cage_bar.svg", "mote.svg"}) {
            pictures.insert(read_text(data_path("curse/art/witch") / classes.name(id) / part));
        }
    }
    EXPECT_EQ(pictures.size(), 9);
}

TEST(Classes, TheSkinsOnOfferFollowTheClassThatIsPicked) {
    const Classes classes = load_classes();
    const std::vector<Choice> choices = setup_choices({{"class", "seer"}, {"skin", "frost"}});
    const auto skins = std::ranges::find(choices, "skin", &Choice::key);
    ASSERT_NE(skins, choices.end());
    std::vector<std::string> offered;
    for (const Choice::Option& option : skins->options) offered.push_back(option.value);
    EXPECT_EQ(offered, classes[classes.find("seer").value()].skins.names());
}

} // namespace
} // namespace gloam::curse

#include "games/curse/view/charter.hpp"
#include "support/manual.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam::curse {
namespace {

class OwnSkins : public testing::Test {
protected:
    Classes classes_with(const std::string& text) {
        return load_classes(home.write("skins.toml", text));
    }

    static const Skin& storm_in(const Classes& classes) {
        const Look look = picked_look(classes, storm);
        return classes[look.witch_class].skins[look.skin];
    }

    static inline const Picks storm{{"class", "seer"}, {"skin", "storm"}};
    TemporaryFolder home;
};

TEST_F(OwnSkins, TheManualsReachesAMachineThatLacksIt) {
    auto hosts = prepare({.bots = 2});
    hosts.classes = classes_with(example_in("rules.md", "Skins"));
    hosts.seats[1].look = picked_look(hosts.classes, storm);
    const Tree charter = parse_json(to_json(charter_of(hosts)));

    const auto guests = setup_from(Reading(charter, "the match"));
    const Look look = guests.seats[1].look;
    const Skin& worn = guests.classes[look.witch_class].skins[look.skin];
    EXPECT_EQ(worn.title, "Storm");
    EXPECT_EQ(worn.crystal, rgb(0xfff060));
    EXPECT_EQ(worn.cloth, rgb(0xc8d4e8));
}

TEST_F(OwnSkins, WhatOneLeavesOutComesFromItsClasssFirst) {
    const Classes classes = classes_with("[Seer.STORM]\nhair = '#202038'");
    EXPECT_EQ(storm_in(classes).title, "Storm");
    EXPECT_EQ(storm_in(classes).hair, rgb(0x202038));
    EXPECT_EQ(storm_in(classes).cloth, rgb(0x6544b0));
}

TEST_F(OwnSkins, ATitleIsPlainText) {
    EXPECT_EQ(storm_in(classes_with("seer.storm.title = \"St\\u202eorm\"")).title, "Storm");
}

TEST_F(OwnSkins, AFaultIsToldOnceWithItsLineAndTheShippedOnesStay) {
    testing::internal::CaptureStderr();
    classes_with("[seer.storm]\n[sear.rain]");
    const Classes classes = classes_with("[seer.storm]\n[sear.rain]");
    const std::string said = testing::internal::GetCapturedStderr();
    EXPECT_THAT(said, mentions("skins.toml:2:", "did you mean \"seer\"?"));
    EXPECT_EQ(std::ranges::count(said, '\n'), 1);
    EXPECT_EQ(storm_in(classes).title, "Twilight");
}

} // namespace
} // namespace gloam::curse

#include "games/squad/support/exercise.hpp"
#include "support/temporary_folder.hpp"

namespace gloam::squad {
namespace {

std::string refusal_of_rules(std::string_view text) {
    TemporaryFolder folder;
    const Path file = folder.write("mine.toml", text);
    return refusal_of([&] { return prepare({.rules = file.string()}); });
}

TEST(OwnRules, WhatIsPrintedLoads) { EXPECT_EQ(refusal_of_rules(rules_as_toml(load_rules())), ""); }

TEST(OwnRules, AShipThatNobodyCouldCrossIsRefused) {
    EXPECT_THAT(refusal_of_rules("tiles.door.changes = []"), mentions("mine.toml", "must open"));
    EXPECT_THAT(refusal_of_rules("tiles.open_door.bodies = false"), mentions("must open"));
    EXPECT_THAT(refusal_of_rules("tiles.goal.bodies = false"), mentions("goal", "walk on"));
    EXPECT_THAT(refusal_of_rules("rooms.galley.floor = 'wall'"), mentions("galley", "walked on"));
    EXPECT_EQ(refusal_of_rules("tiles.door = { changes = [], bodies = true }"), "");
}

TEST(OwnRules, AMisspeltNameIsToldWithTheLikelyMend) {
    EXPECT_THAT(refusal_of_rules("rooms.galley.rows = 'tabel'"), mentions("tabel", "table"));
    EXPECT_THAT(refusal_of_rules("items.headlamp.parts = ['torhc']"), mentions("torhc", "torch"));
    EXPECT_THAT(refusal_of_rules("ship.decks = ['steerag']"), mentions("steerage"));
}

TEST(OwnRules, NothingIsAPartOfItself) {
    EXPECT_THAT(refusal_of_rules("items.torch.parts = ['headlamp']"),
                mentions("headlamp must come before torch"));
}

} // namespace
} // namespace gloam::squad

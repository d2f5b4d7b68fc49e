#include "games/curse/support/scene.hpp"
#include "support/matchers.hpp"

namespace gloam::curse {
namespace {

std::string refusal_of_rules(const std::string& text) {
    return refusal_of([&] { return rules_with(text); });
}

TEST(RulesFile, TheShippedOneIsExactlyWhatIsPrinted) {
    EXPECT_EQ(rules_as_toml(load_rules()), read_text(data_path("curse/rules/default.toml")));
}

TEST(RulesFile, WhatIsPrintedIsItselfARulesFileThatChangesNothing) {
    const std::string printed = rules_as_toml(load_rules());
    EXPECT_EQ(rules_as_toml(rules_with(printed)), printed);
}

TEST(RulesFile, OneHoldsOnlyTheValuesThatItChanges) {
    const Rules rules = rules_with("[Melee]\ndamage = '30'\n[items.ROCK]\ndamage = 5");
    const ItemRules& rock = rules.items[rules.items.find("rock").value()];
    EXPECT_EQ(rules.melee.damage, 30);
    EXPECT_EQ(rules.melee.cost, 40);
    EXPECT_EQ(rock.damage, 5);
    EXPECT_TRUE(rock.can_stun);
    EXPECT_NE(rock.effect<MakeNoise>(), nullptr);
}

TEST(RulesFile, ASwingIsNeverOverTwoSeconds) {
    EXPECT_EQ(rules_with("melee.swing = 2").melee.swing, 2s);
    EXPECT_THAT(refusal_of_rules("melee.swing = 2.1"), mentions("rules.toml:1:", "to 2"));
}

TEST(RulesFile, AMisspeltItemOrSurfaceIsNotTakenForANewOne) {
    EXPECT_THAT(refusal_of_rules("\n[items.rokc]\ndamage = 30"),
                mentions("rules.toml:2:", "did you mean \"rock\"?", "category"));
    EXPECT_THAT(refusal_of_rules("\n[surfaces.gras]\nvolume = 2"),
                mentions("rules.toml:2:", "did you mean \"grass\"?", "sound"));
}

TEST(RulesFile, ANewSurfaceCanBeLaidByANewItem) {
    const Rules rules = rules_with(R"(
        surfaces.ice = { sound = "step_snow", speed = 1.5 }
        items.icicle.category = "evasive"
        items.icicle.effects = [{ type = "change_surface", surface = "Ice" }])");
    EXPECT_EQ(rules.surfaces[rules.surfaces.find("ice").value()].speed, 1.5);
}

TEST(RulesFile, AnItemsTitleIsPlainText) {
    const Rules rules = rules_with(R"(items.rock.title = "{0} Pe\u202ebble\u001b")");
    EXPECT_EQ(rules.items[rules.items.find("rock").value()].title, "{0} Pebble");
}

TEST(RulesFile, ANameThatPointsToNothingIsRefusedWithTheMend) {
    EXPECT_THAT(refusal_of_rules("items.rock.icon = 'rok'"), mentions("did you mean \"rock\"?"));
    EXPECT_THAT(refusal_of_rules("surfaces.mud.sound = 'step_mod'"),
                mentions("did you mean \"step_mud\"?"));
    EXPECT_THAT(
        refusal_of_rules("[[items.rock.effects]]\ntype = 'change_surface'\nsurface = 'snw'"),
        mentions("rules.toml:3:", "did you mean \"snow\"?"));
}

} // namespace
} // namespace gloam::curse

#include "games/campus/support/rehearsal.hpp"
#include "games/campus/view/floor_check.hpp"
#include "games/campus/view/floor_reader.hpp"
#include "support/manual.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam::campus {
namespace {

std::string findings_on(const Sketch& sketch) {
    return check_floor(map_of(sketch), load_rules()).report("floor");
}

TEST(FloorCheck, FindsNothingOnAnyShippedFloor) {
    const Path folder = data_path("campus/maps");
    std::vector<std::string> names = names_in(folder, ".tmx");
    names.emplace_back("starter/starter");
    ASSERT_EQ(names.size(), 14);
    for (const std::string& name : names) {
        EXPECT_EQ(check_floor(read_tiled_map(folder / (name + ".tmx")), load_rules()).report(name),
                  "");
    }
}

TEST(FloorCheck, ProvesThatEachKeyAndCodeComesBeforeItsDoor) {
    EXPECT_EQ(findings_on({{"ErRqQnKX"}}), "");
    EXPECT_THAT(findings_on({{"E.RrX"}}), mentions("tile 2,0", "round key", "tile 3,0"));
    EXPECT_THAT(findings_on({{"qRE.QrX"}}), mentions("round key", "square key"));
    EXPECT_THAT(findings_on({{"E.KX"}}), mentions("code", "12", "has none"));
}

TEST(FloorCheck, TellsOfWhatCannotBeReachedOrWalked) {
    EXPECT_THAT(findings_on({{"E.X#C"}}), mentions("a clue is unreachable", "4,0"));
    EXPECT_THAT(findings_on({{"EX#1.B.2"}}), mentions("a patrol runs into", "7,0"));
    EXPECT_THAT(findings_on({{"1..E.X"}}), mentions("sees the entry"));
    EXPECT_THAT(findings_on({{"E..."}}), mentions("no exit"));
    EXPECT_THAT(findings_on({{"E.X1"}, {{"officer", "stoud"}}}), mentions("stroud"));
    EXPECT_THAT(findings_on({{"EX" + std::string(127, '.')}}), mentions("129", "128"));
}

class OwnDialogue : public testing::Test {
protected:
    campus::Setup prepared_with(std::string_view dialogue) {
        folder.write("jokes.toml", dialogue);
        return prepare(
            {.map = "stacks",
             .rules = folder.write("rules.toml", "argument.dialogue = 'jokes.toml'").string()});
    }

    std::string refusal_with(std::string_view from, std::string_view to) {
        return refusal_of([&] { return prepared_with(replaced(example, from, to)); });
    }

    TemporaryFolder folder;
    std::string example = example_in("campus.md", "Your own questions");
};

TEST_F(OwnDialogue, TheManualsExampleReplacesOneList) {
    const Dialogue dialogue = prepared_with(example).dialogue;
    ASSERT_EQ(dialogue[Difficulty::easy].size(), 1);
    EXPECT_EQ(dialogue[Difficulty::easy][0].answers[0].effectiveness, 4);
    EXPECT_EQ(dialogue[Difficulty::hard].size(), shipped_dialogue()[Difficulty::hard].size());
}

TEST_F(OwnDialogue, AMissingOrOutOfRangeAttributeIsToldWithItsLine) {
    EXPECT_THAT(refusal_with("effectiveness = 4, ", ""),
                mentions("jokes.toml:4", "lacks effectiveness"));
    EXPECT_THAT(refusal_with("ridiculousness = 5", "ridiculousness = 6"),
                mentions("jokes.toml:7", "ridiculousness", "5"));
}

TEST(OwnRules, WhatIsPrintedLoadsAndAnImpassableCourseIsRefused) {
    TemporaryFolder folder;
    const std::string printed = rules_as_toml(load_rules());
    EXPECT_EQ(rules_as_toml(load_rules(folder.write("all.toml", printed).string())), printed);
    const Path tight = folder.write("tight.toml", "runner.escape.gap = [1, 0.2]");
    EXPECT_THAT(refusal_of([&] { return load_rules(tight.string()); }),
                mentions("tight.toml", "gap"));
}

} // namespace
} // namespace gloam::campus

#include "catalog/games.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

#include <nlohmann/json.hpp>

namespace gloam::campus {
namespace {

TEST(CampusReport, TellsOfBuildingsArgumentsRunsAndCourt) {
    TemporaryFolder folder;
    const Path rules = folder.write("rich.toml", "items = { first_coins = 99, most_coins = 99 }");
    const Simulation simulation =
        find_game("campus").simulation({.rules = rules.string(), .skills = {"random"}});
    const auto line = nlohmann::json::parse(json_line("campus", simulation.play(0, true)));
    EXPECT_EQ(line["outcome"], "won");

    std::map<std::string, int> counts;
    std::vector<std::string> buildings;
    for (const auto& event : line["events"]) {
        ++counts[event["type"]];
        if (event["type"] == "building") buildings.push_back(event["name"]);
    }
    EXPECT_THAT(buildings, testing::ElementsAre("Liebeary", "Mechung Building", "The Arena",
                                                "Science Building", "The Rares"));
    EXPECT_EQ(counts["runner"], 4);
    EXPECT_GT(counts["argument"], counts["court"]);
    EXPECT_GT(counts["court"], 0);
}

} // namespace
} // namespace gloam::campus

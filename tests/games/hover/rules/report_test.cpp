#include "games/hover/game.hpp"
#include "match/erase.hpp"
#include "support/matchers.hpp"

#include <nlohmann/json.hpp>

namespace gloam::hover {
namespace {

using Json = nlohmann::json;

// Keeps the score from a round's events, by the manual's numbers and none of the game's code.
class Scorer {
public:
    explicit Scorer(std::size_t seats) : points(seats), streaks_(seats) {}

    void take_hit(const Json& hit) {
        const std::size_t by = hit["by"];
        const std::size_t target = hit["target"];
        const bool is_first = counts_.empty();
        const int gained = 100 + 10 * streaks_[by] + 30 * streaks_[target] + (is_first ? 150 : 0);
        const int lost = std::min(points[target], 40 + 30 * streaks_[target]);
        EXPECT_EQ(hit["gained"], gained);
        EXPECT_EQ(hit["lost"], lost);
        if (is_first || points[target] == std::ranges::max(points)) ++count("Gotta Go Fast!", by);
        points[by] += gained;
        points[target] -= lost;
        streaks_[target] = 0;
        count("Tactical", by) = std::max(count("Tactical", by), ++streaks_[by]);
        const std::map<std::string, std::string> awards{
            {"rocket", "Rocket Man"}, {"flame", "Pyromaniac"}, {"spikes", "Porcupine"}};
        ++count(awards.at(hit["with"]), by);
        ++count("Consolation", target);
    }

    std::vector<Json> give_awards(const Json& time) {
        std::vector<Json> given;
        for (const auto& [name, counts] : counts_) {
            const int worth = name == "Tactical" || name == "Gotta Go Fast!" ? 200 : 100;
            for (std::size_t seat = 0; seat < points.size(); ++seat) {
                if (counts[seat] < std::ranges::max(counts)) continue;
                points[seat] += worth;
                given.push_back({{"t", time},
                                 {"type", "award"},
                                 {"player", seat},
                                 {"name", name},
                                 {"points", worth}});
            }
        }
        return given;
    }

    std::vector<int> points;

private:
    int& count(const std::string& award, std::size_t seat) {
        return counts_.try_emplace(award, points.size()).first->second[seat];
    }

    std::vector<int> streaks_;
    std::map<std::string, std::vector<int>> counts_;
};

TEST(Report, ThePointsOfAWholeRoundFollowFromItsEvents) {
    const Simulation simulation = simulation_of<Hover>({.bots = 8});
    const Json round = Json::parse(json_line("hover", simulation.play(7, true)));
    Scorer scorer(8);
    std::vector<Json> awards;
    for (const Json& event : round["events"]) {
        if (event["type"] == "hit") scorer.take_hit(event);
        if (event["type"] == "award") awards.push_back(event);
    }
    EXPECT_GT(round["events"].size(), 30);
    EXPECT_EQ(round["seconds"], 180);
    EXPECT_THAT(awards, testing::UnorderedElementsAreArray(scorer.give_awards(round["seconds"])));
    EXPECT_EQ(round["scores"], Json(scorer.points));
    EXPECT_EQ(scorer.points.at(round["winners"].at(0)), std::ranges::max(scorer.points));
}

TEST(RulesFile, HoversShippedOneIsExactlyWhatIsPrinted) {
    EXPECT_EQ(Hover::rules_text(), read_text(data_path("hover/rules/default.toml")));
    EXPECT_EQ(rules_as_toml(rules_from(Hover::rules_text(), "r")), Hover::rules_text());
}

TEST(RulesFile, AMisspeltSurfaceIsRefusedWithTheMend) {
    EXPECT_THAT(refusal_of([] { return rules_from("\nsurfaces.ise.grip = 1", "r.toml"); }),
                mentions("r.toml:2:", "\"ice\""));
}

} // namespace
} // namespace gloam::hover

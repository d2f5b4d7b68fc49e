#include "games/curse/bot/bot.hpp"
#include "games/curse/support/scene.hpp"

#include <gtest/gtest.h>

namespace gloam::curse {
namespace {

// Bots of every skill play a small, bare field to the end. Gives how many fell to another's hand.
std::ptrdiff_t kills_in_a_match(std::size_t players, const std::string& rules) {
    const std::array<std::string, 3> skills{"hard", "normal", "easy"};
    std::vector<Pose> witches(players);
    for (std::size_t i = 0; i < players; ++i) witches[i].at = Vec2(3 + i % 4 * 6, 3 + i / 4 * 6);
    Scene scene(witches, {.map = field(',', {24, 24}), .cursed = ada, .rules = rules});
    std::vector<Bot> bots;
    bots.reserve(players);
    for (std::size_t i = 0; i < players; ++i) {
        bots.emplace_back(scene.setup(), skills[i % skills.size()], Random(1, i));
    }
    const auto is_over = [&] {
        for (std::size_t i = 0; i < players; ++i) {
            scene.hold(Seat(i), bots[i].think(scene.view(Seat(i))));
        }
        return scene.state().outcome.has_value();
    };
    scene.run_until(is_over, 15min);
    EXPECT_TRUE(scene.state().outcome);
    return std::ranges::count_if(scene.events<Death>(),
                                 [](const Death& death) { return death.by.has_value(); });
}

TEST(BotMatches, TwoFightItOutWithNoItemsDoorsOrCover) { EXPECT_EQ(kills_in_a_match(2, ""), 1); }

TEST(BotMatches, SixteenFightItOutUnderOtherRules) {
    const std::string rules = "[melee]\ncost = 0\nreach = 2.5\n[body]\nrecovery = 0\n"
                              "[curse]\nheartbeat_part = 0\n[hands]\nslots = 1\n";
    EXPECT_GE(kills_in_a_match(most_seats, rules), 12);
}

} // namespace
} // namespace gloam::curse

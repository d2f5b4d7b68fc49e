#include "core/random.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace gloam {
namespace {

constexpr int draws = 6000;

auto about(int count) { return testing::AllOf(testing::Gt(count * 0.9), testing::Lt(count * 1.1)); }

// Seed 0 leaves the state at 0, so these are SplitMix64's own first numbers.
TEST(Random, ItIsTheSameOnEveryPlatform) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

TEST(Random, ACopyContinuesIdentically) {
    Random random(7);
    random.next();
    Random copy = random;
    EXPECT_EQ(copy.next(), random.next());
}

TEST(Random, NeighbouringSeedsAndStreamsShareNoNumbers) {
    std::set<std::uint64_t> drawn;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        for (std::uint64_t stream = 0; stream < 10; ++stream) {
            Random random(seed, stream);
            for (int i = 0; i < 10; ++i) drawn.insert(random.next());
        }
    }
    EXPECT_EQ(drawn.size(), 1000);
}

TEST(Random, EveryFaceOfADieIsAsLikely) {
    Random random(1);
    std::array<int, 6> whole{};
    std::array<int, 6> real{};
    for (int i = 0; i < draws; ++i) {
        ++whole.at(random.below(6));
        ++real.at(floor_to_int(random.between(-2, 4)) + 2);
    }
    EXPECT_THAT(whole, testing::Each(about(draws / 6)));
    EXPECT_THAT(real, testing::Each(about(draws / 6)));
}

TEST(Random, ChancesRunFromNeverToAlways) {
    const auto successes = [](float probability) {
        Random random(2);
        int count = 0;
        for (int i = 0; i < draws; ++i) count += random.chance(probability) ? 1 : 0;
        return count;
    };
    EXPECT_EQ(successes(0), 0);
    EXPECT_THAT(successes(0.25F), about(draws / 4));
    EXPECT_EQ(successes(1), draws);
}

TEST(Random, EveryOrderOfAShuffleIsAsLikely) {
    Random random(3);
    std::map<std::string, int> orders;
    for (int i = 0; i < draws; ++i) {
        std::string cards = "abc";
        random.shuffle(cards);
        ++orders[cards];
    }
    EXPECT_THAT(orders, testing::Each(testing::Pair(testing::SizeIs(3), about(draws / 6))));
}

TEST(Random, ADiscIsFilledEvenly) {
    Random random(4);
    int in_inner_half = 0;
    for (int i = 0; i < draws; ++i) {
        const Vec2 point = random.in_disc(2);
        ASSERT_LE(glm::length(point), 2.0001F);
        in_inner_half += within(point, {0, 0}, 1) ? 1 : 0;
    }
    EXPECT_THAT(in_inner_half, about(draws / 4));
}

TEST(Random, EachCellHasAStreamOfItsOwn) {
    EXPECT_EQ(random_at({3, -4}), random_at({3, -4}));
    EXPECT_NE(random_at({3, -4}), random_at({-4, 3}));
}

} // namespace
} // namespace gloam

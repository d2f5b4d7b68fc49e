#include "world/grid_sight.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "core/grid.hpp"
#include "core/random.hpp"
#include "support/matchers.hpp"
#include "support/property.hpp"
#include "world/grid_walk.hpp"

namespace gloam {
namespace {

using Place = std::pair<int, int>;

// Scattered pillars on a ring.
struct Ring {
    Ring(std::uint64_t seed, float pillars) {
        Random random(seed);
        blocked.each([&](Cell at) { blocked[at] = random.chance(pillars) ? 1 : 0; });
    }

    [[nodiscard]] auto is_clear() const {
        return [this](Cell at) { return blocked[at] == 0; };
    }
    // With how often each was visited.
    [[nodiscard]] std::map<Place, int> seen_from(Cell from, int radius) const {
        std::map<Place, int> seen;
        each_in_sight(board, from, radius, is_clear(), [&](Cell at) { ++seen[{at.x, at.y}]; });
        return seen;
    }

    Board board{{30, 44}};
    Grid<std::uint8_t> blocked{board.size};
};

// Within three tiles of the seam.
Cell any_by_the_seam(const Ring& ring) {
    return ring.board.wrapped({any_from(0, 29), any_from(-3, 3)});
}

TEST(GridSight, IsSymmetricAcrossTheSeam) {
    expect_always(12, [] {
        const Ring ring(any_seed(), 0.25F);
        const Cell from = any_by_the_seam(ring);
        const auto seen = ring.seen_from(from, 9);
        ring.blocked.each([&](Cell at) {
            if (ring.board.steps(from, at) > 10) return;
            RC_ASSERT(seen.contains({at.x, at.y}) ==
                      ring.seen_from(at, 9).contains({from.x, from.y}));
        });
    });
}

TEST(GridSight, JustTheTilesThatAreSeenHaveALineAndItIsDigital) {
    expect_always(30, [] {
        const Ring ring(any_seed(), 0.12F);
        const Cell from = any_by_the_seam(ring);
        const auto seen = ring.seen_from(from, furthest_grid_sight);
        ring.blocked.each([&](Cell to) {
            if (to == from || !ring.board.is_within(from, to, furthest_grid_sight)) return;
            const std::vector<Cell> line = line_between(ring.board, from, to, ring.is_clear());
            RC_ASSERT(seen.contains({to.x, to.y}) == !line.empty());
            if (line.empty()) return;
            RC_ASSERT(seen.at({to.x, to.y}) == 1 && line.back() == to);
            RC_ASSERT(std::ssize(line) == ring.board.steps(from, to));
            RC_ASSERT(std::all_of(line.begin(), line.end() - 1, ring.is_clear()));
            // A digital line is balanced: any two runs of one length differ by at most a tile.
            for (std::size_t run = 1; run < line.size(); ++run) {
                std::set<Place> spans;
                for (std::size_t i = 0; i + run <= line.size(); ++i) {
                    const Cell span =
                        ring.board.offset(i == 0 ? from : line[i - 1], line[i + run - 1]);
                    spans.insert({span.x, span.y});
                }
                RC_ASSERT(spans.size() <= 2U);
            }
        });
    });
}

TEST(GridSight, FillsACircleAndShowsAllOfARoomsWalls) {
    Ring ring(1, 0);
    EXPECT_TRUE(ring.seen_from({15, 0}, 12).contains({27, 0}));
    EXPECT_FALSE(ring.seen_from({15, 0}, 12).contains({25, 10}));
    ring.blocked = Grid<std::uint8_t>(ring.board.size, 1);
    ring.blocked.each_between({2, 2}, {13, 7}, [&](Cell at) { ring.blocked[at] = 0; });
    ring.blocked.each_between({2, 2}, {13, 7}, [&](Cell at) {
        EXPECT_EQ(ring.seen_from(at, 20).size(), 14 * 8) << at.x << ',' << at.y;
    });
}

TEST(GridSight, NoCornerHidesANeighbour) { EXPECT_EQ(Ring(1, 1).seen_from({5, 0}, 9).size(), 9); }

TEST(GridWalk, GoesRoundTheSeamAndRoundWhatCostsMore) {
    const Board board{{5, 40}};
    const auto turns_for = [](Cell at) { return at.y == 0 && at.x > 0 ? 9 : 1; };
    const std::vector<Cell> walk = cheapest_walk_to(board, {2, 2}, {2, 38}, turns_for);
    EXPECT_THAT(walk, testing::ElementsAre(Cell(2, 38), Cell(1, 39), Cell(0, 0), Cell(1, 1)));
    EXPECT_THAT(cheapest_walk_to(board, {2, 2}, {2, 20}, turns_for, 0, 10), testing::IsEmpty());
    const auto walled = [](Cell at) { return at.x == 3 ? 0 : 1; };
    EXPECT_THAT(cheapest_walk_to(board, {2, 2}, {4, 2}, walled), testing::IsEmpty());
}

} // namespace
} // namespace gloam

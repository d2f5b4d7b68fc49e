#include "support/matchers.hpp"
#include "world/clutter.hpp"
#include "world/walkways.hpp"

#include <queue>

namespace gloam {
namespace {

using Floor = Grid<std::uint8_t>;

constexpr double unreachable = 1e9;

bool can_step(const Floor& floor, Cell from, Cell way) {
    const auto open = [&](Cell cell) { return floor.contains(cell) && floor[cell] != 0; };
    return open(from + way) && open(from + Cell(way.x, 0)) && open(from + Cell(0, way.y));
}

Grid<double> dijkstra_from(const Floor& floor, Cell start) {
    Grid<double> costs(floor.size(), unreachable);
    std::priority_queue<std::tuple<double, int, int>> frontier;
    if (floor[start] != 0) frontier.emplace(0, start.x, start.y);
    while (!frontier.empty()) {
        const auto [saving, x, y] = frontier.top();
        frontier.pop();
        if (costs[{x, y}] != unreachable) continue;
        costs[{x, y}] = -saving;
        for (int i = 0; i < 9; ++i) {
            const Cell way{i % 3 - 1, i / 3 - 1};
            if (!can_step(floor, {x, y}, way) || costs[Cell(x, y) + way] != unreachable) continue;
            frontier.emplace(saving - std::hypot(way.x, way.y), x + way.x, y + way.y);
        }
    }
    return costs;
}

// Walks a path a cell at a time, making sure of every step.
double cost_of_walking(const Floor& floor, const std::vector<Cell>& turns) {
    double cost = 0;
    Cell at = turns.front();
    for (const Cell turn : turns) {
        const Cell way = glm::sign(turn - at);
        for (; at != turn; at += way) {
            RC_ASSERT(can_step(floor, at, way));
            cost += std::hypot(way.x, way.y);
        }
    }
    return cost;
}

void assert_paths_are_shortest(Cell size, float blocked_part) {
    Random random(any_seed());
    Floor floor(size);
    for (std::uint8_t& cell : floor.cells()) cell = random.chance(blocked_part) ? 0 : 1;
    const auto any_cell = [&] { return Cell{random.below(size.x), random.below(size.y)}; };
    const Paths paths(floor);
    const Cell start = any_cell();
    const Grid<double> costs = dijkstra_from(floor, start);
    for (int i = 0; i < 20; ++i) {
        const Cell goal = any_cell();
        const std::vector<Cell> turns = paths.find(start, goal);
        RC_ASSERT(turns.empty() == (costs[goal] == unreachable));
        if (turns.empty()) continue;
        RC_ASSERT(turns.front() == start && turns.back() == goal);
        RC_ASSERT(std::abs(cost_of_walking(floor, turns) - costs[goal]) < 1e-6);
    }
}

TEST(Paths, ADoorOpensAndShutsWithNothingPreparedAgain) {
    Floor floor({3, 3}, 1);
    floor[{1, 0}] = floor[{1, 1}] = floor[{1, 2}] = 0;
    Paths paths(floor);
    paths.set({1, 1}, true);
    EXPECT_THAT(paths.find({2, 1}, {0, 1}), testing::ElementsAre(Cell(2, 1), Cell(0, 1)));
    paths.set({1, 1}, false);
    EXPECT_THAT(paths.find({0, 1}, {2, 1}), testing::IsEmpty());
}

TEST(Paths, TheyAreAsShortAsDijkstrasAndCutNoCorner) {
    expect_always(150, [] {
        assert_paths_are_shortest({any_from(1, 24), any_from(1, 24)}, any_between(0, 1) * 0.4F);
    });
}

TEST(Paths, SoAreTheyAlongLanesLongerThanOneScan) {
    expect_always(40, [] {
        const Cell size{any_from(50, 200), any_from(1, 5)};
        assert_paths_are_shortest(any_from(0, 1) == 1 ? size : Cell(size.y, size.x), 0.01F);
    });
}

TEST(Paths, ThereIsNoneToOrFromOffTheGrid) {
    const Paths paths(Floor({3, 3}, 1));
    EXPECT_THAT(paths.find({0, 0}, {3, 0}), testing::IsEmpty());
    EXPECT_THAT(paths.find({-1, 0}, {1, 1}), testing::IsEmpty());
}

constexpr float walker_radius = 0.35F;

// A wall across a small map at y = 5, with an opening of that width in the middle of a tile.
Walkways across_an_opening(float width, std::optional<GateId> door = {}) {
    std::vector<Obstacle> wall{{{{{0, 5}, {5.5F - width / 2, 6}}}},
                               {{{{5.5F + width / 2, 5}, {12, 6}}}}};
    if (door) wall.push_back({{Rect::at({5, 5}, {1, 1})}, true, door});
    return {{12, 12}, Obstacles({12, 12}, wall), walker_radius, std::vector<Vec2>{{1, 1}}};
}

constexpr auto anywhere = [](Vec2 /*place*/) { return true; };

TEST(Walkways, TheyLeadThroughAnOpeningOneTileWideEvenWithADoorInIt) {
    EXPECT_EQ(across_an_opening(1).nearest({9, 9}, 1, anywhere), Vec2(9, 9));
    EXPECT_EQ(across_an_opening(1, GateId(0)).nearest({9, 9}, 1, anywhere), Vec2(9, 9));
    EXPECT_EQ(across_an_opening(0.6F).nearest({9, 9}, 1, anywhere), std::nullopt);
}

TEST(Walkways, TheNearestPlaceIsTheNearestThatSuitsWithinReach) {
    const Walkways walkways = across_an_opening(1);
    const auto is_east = [](Vec2 place) { return place.x >= 8; };
    EXPECT_EQ(walkways.nearest({2.1F, 2.1F}, 6, is_east), Vec2(8, 2));
    EXPECT_EQ(walkways.nearest({2.1F, 2.1F}, 5.8F, is_east), std::nullopt);
}

TEST(Walkways, ABodyHasRoomAllAlongAnyRoute) {
    expect_always(100, [] {
        const Obstacles obstacles = any_clutter();
        const Vec2 start = any_point();
        RC_PRE(slow_gap(obstacles, start) >= walker_radius);
        const Walkways walkways(Cell(clutter_side), obstacles, walker_radius, {&start, 1});
        RC_PRE(!walkways.empty());
        Random random(any_seed());
        const Vec2 from = walkways.any_place(random);
        const std::vector<Vec2> turns = walkways.route(from, walkways.any_place(random));
        RC_ASSERT_FALSE(turns.empty());
        for (std::size_t i = 1; i < turns.size(); ++i) {
            for (int part = 0; part < 32; ++part) {
                const Vec2 point = glm::mix(turns[i - 1], turns[i], static_cast<float>(part) / 32);
                RC_ASSERT(slow_gap(obstacles, point) >= walker_radius - 2 * touch_tolerance);
            }
        }
    });
}

} // namespace
} // namespace gloam

// The small value types: angles, rectangles, grids, times and shared lists.

#include "core/grid.hpp"
#include "core/shared.hpp"
#include "core/time.hpp"
#include "support/matchers.hpp"

namespace gloam {
namespace {

TEST(Angles, ATurnGoesTheShorterWayRound) {
    EXPECT_NEAR(turn_between(3, -3), full_turn - 6, 1e-5);
    EXPECT_NEAR(turn_between(0, 5 * full_turn - 1), -1, 1e-5);
}

TEST(Angles, AnArcMayStraddleTheWest) {
    EXPECT_TRUE(in_arc({-1, -0.9F}, pi, {90}));
    EXPECT_TRUE(in_arc({-1, 0.9F}, pi, {90}));
    EXPECT_FALSE(in_arc({-1, 1.1F}, pi, {90}));
}

TEST(Rectangles, OneHoldsItsNearEdgesAndNotItsFarOnes) {
    const Rect rect = Rect::at({1, 1}, {2, 2});
    EXPECT_TRUE(rect.contains({1, 1}));
    EXPECT_FALSE(rect.contains({3, 2}));
    EXPECT_FALSE(rect.overlaps(rect.moved({2, 0})));
    EXPECT_TRUE(rect.overlaps(rect.moved({1.9F, 0})));
}

TEST(Grids, APointsCellIsFoundByRoundingDown) {
    EXPECT_EQ(cell_of({-0.5F, 2.9F}), Cell(-1, 2));
    EXPECT_EQ(cell_of({-1, 3}), Cell(-1, 3));
}

TEST(Grids, AnAreaOverTheEdgeVisitsOnlyTheCellsOnTheGrid) {
    std::vector<Cell> visited;
    Grid<int>({2, 3}).each_in({{-5, 1.5F}, {0.5F, 9}}, [&](Cell cell) { visited.push_back(cell); });
    EXPECT_THAT(visited, testing::ElementsAre(Cell(0, 1), Cell(0, 2)));
}

TEST(Time, SecondsRoundToTheNearestTick) {
    EXPECT_EQ(ticks(Seconds{0.7F}), Ticks{42});
    EXPECT_EQ(ticks(Seconds{0.008F}), no_ticks);
    EXPECT_EQ(ticks(Seconds{0.009F}), one_tick);
}

TEST(Time, ATimerRunsOutOnce) {
    Ticks timer{2};
    EXPECT_FALSE(count_down(timer));
    EXPECT_TRUE(count_down(timer));
    EXPECT_FALSE(count_down(timer));
    EXPECT_EQ(timer, no_ticks);
}

TEST(Shared, CopiesShareUntilOneIsEdited) {
    Shared<std::vector<int>> first;
    first.edit().push_back(1);
    Shared<std::vector<int>> second = first;
    EXPECT_EQ(&*first, &*second);
    second.edit().push_back(2);
    EXPECT_THAT(*first, testing::ElementsAre(1));
    second.edit().pop_back();
    EXPECT_EQ(first, second);
}

} // namespace
} // namespace gloam

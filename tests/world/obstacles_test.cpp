#include "support/matchers.hpp"
#include "world/clutter.hpp"
#include "world/shadows.hpp"

namespace gloam {
namespace {

constexpr float body_radius = 0.35F;
constexpr OpenGates all_shut;
constexpr Shape crate{{{4, 4}, {6, 5}}};
constexpr Shape log_end{{{4, 4}, {6, 5}}, true};

auto is_gap(float distance, Vec2 outward) {
    return testing::AllOf(testing::Field(&Gap::distance, testing::FloatNear(distance, 1e-5F)),
                          testing::Field(&Gap::outward, is_at(outward)));
}

Vec2 slid_among(const Obstacles& obstacles, Vec2 from, Vec2 step) {
    return slide(from, step, body_radius,
                 [&](Vec2 point) { return obstacles.nearest(point, all_shut); });
}

// Whether a point lies in an opaque obstacle whose edges have been moved out by `margin`.
bool is_in_the_dark(const Obstacles& obstacles, Vec2 point, float margin) {
    return std::ranges::any_of(obstacles.all(), [&](const Obstacle& one) {
        const Rect box = one.shape.box.grown(margin);
        const Vec2 from_centre = (point - box.centre()) / (box.size() / 2.0F);
        return one.opaque && (one.shape.round ? glm::length(from_centre) < 1 : box.contains(point));
    });
}

TEST(Shapes, TheGapToABoxIsToItsSideOrCornerAndNegativeInside) {
    EXPECT_THAT(crate.gap_to({5, 2}), is_gap(2, {0, -1}));
    EXPECT_THAT(crate.gap_to({9, 9}), is_gap(5, {0.6F, 0.8F}));
    EXPECT_THAT(crate.gap_to({4.25F, 4.5F}), is_gap(-0.25F, {-1, 0}));
}

TEST(Shapes, ARoundOneIsACapsuleToBodies) {
    EXPECT_THAT(log_end.gap_to({5.3F, 2}), is_gap(2, {0, -1}));
    EXPECT_THAT(log_end.gap_to({8.5F, 8.5F}), is_gap(4.5F, {0.6F, 0.8F}));
}

TEST(Shapes, ARayStrikesAheadFromInsideOrNever) {
    for (const Shape& shape : {crate, log_end}) {
        EXPECT_FLOAT_EQ(shape.struck_by({0, 4.5F}, {2, 0}), 2);
        EXPECT_EQ(shape.struck_by({5, 4.5F}, {2, 0}), 0);
        EXPECT_TRUE(std::isinf(shape.struck_by({0, 4.5F}, {-2, 0})));
        EXPECT_TRUE(std::isinf(shape.struck_by({0, 3}, {2, 0})));
        EXPECT_TRUE(std::isinf(shape.struck_by({0, 4.5F}, {0, 0})));
    }
}

TEST(Obstacles, TheNearestGapIsWhatAskingEveryOneWouldGive) {
    expect_always(300, [] {
        const Obstacles obstacles = any_clutter();
        const Vec2 point = any_point();
        const float gap = slow_gap(obstacles, point);
        RC_PRE(gap >= 0 && gap < Obstacles::largest_radius);
        RC_ASSERT(obstacles.nearest(point, all_shut).distance == gap);
    });
}

TEST(Obstacles, AnOpenGateStopsNeitherBodiesNorRays) {
    const Obstacles obstacles({12, 12}, {{crate, true, GateId(3)}});
    const OpenGates open = OpenGates().set(3);
    EXPECT_FALSE(obstacles.has_room({5, 2}, {5, 8}, body_radius, all_shut));
    EXPECT_FALSE(obstacles.is_clear({5, 2}, {5, 8}, all_shut));
    EXPECT_TRUE(obstacles.has_room({5, 2}, {5, 8}, body_radius, open));
    EXPECT_TRUE(obstacles.is_clear({5, 2}, {5, 8}, open));
}

TEST(Sliding, ABodyKeepsThePartOfItsStepThatLiesAlongAWall) {
    const Obstacles obstacles({12, 12}, {{crate}});
    EXPECT_THAT(slid_among(obstacles, {4.5F, 3.5F}, {1, 1}), is_at({5.5F, 4 - body_radius}));
}

TEST(Sliding, NoSpeedCarriesABodyThroughAThinFence) {
    const Obstacles obstacles({12, 12}, {{{{{6, 0}, {6.1F, 12}}}}});
    EXPECT_THAT(slid_among(obstacles, {1, 5}, {500, 0}), is_at({6 - body_radius, 5}));
}

TEST(Sliding, ABodyThatStartsClearOfEverythingEndsClear) {
    expect_always(300, [] {
        const Obstacles obstacles = any_clutter();
        const Vec2 from = any_point();
        RC_PRE(slow_gap(obstacles, from) >= body_radius);
        const Vec2 end = slid_among(obstacles, from, any_point() - from);
        RC_ASSERT(slow_gap(obstacles, end) >= body_radius - touch_tolerance);
    });
}

TEST(Rays, TheyStopWhereCreepingAlongThemWouldFirstMeetSomethingOpaque) {
    constexpr float margin = 0.01F;
    expect_always(300, [] {
        const Obstacles obstacles = any_clutter();
        const Vec2 from = any_point();
        const Vec2 to = any_from(0, 3) == 0 ? Vec2(from.x, any_point().y) : any_point();
        const float clear = obstacles.clear_part(from, to, all_shut);
        for (int i = 0; i < 100 && clear > 0; ++i) {
            const Vec2 passed = glm::mix(from, to, clear * static_cast<float>(i) / 100);
            RC_ASSERT_FALSE(is_in_the_dark(obstacles, passed, -margin));
        }
        RC_ASSERT(clear == 1 || is_in_the_dark(obstacles, glm::mix(from, to, clear), margin));
    });
}

TEST(Rays, NoneSlipsBetweenTwoWallsThatMeetAtACorner) {
    const Obstacles obstacles(
        {12, 12}, {{{Rect::at({4, 5}, {1, 1})}, true}, {{Rect::at({5, 4}, {1, 1})}, true}});
    EXPECT_FALSE(obstacles.is_clear({3, 3}, {7, 7}, all_shut));
    EXPECT_FALSE(obstacles.is_clear({7, 7}, {3, 3}, all_shut));
}

float light_from(const Shadows& shadows, Vec2 offset) {
    return shadows.light_at(offset, glm::length(offset));
}

TEST(Shadows, ItIsDarkBehindAnObstacleOnAnySideAndLightBeforeAndBesideIt) {
    const Obstacles obstacles({12, 12}, {{log_end, true}});
    for (int eighth = 0; eighth < 8; ++eighth) {
        const Vec2 way = heading(full_turn * static_cast<float>(eighth) / 8);
        const Shadows shadows(obstacles, all_shut, log_end.box.centre() - way * 3.0F, 8);
        EXPECT_FLOAT_EQ(light_from(shadows, way * 1.5F), 1) << eighth;
        EXPECT_FLOAT_EQ(light_from(shadows, way * 6.0F), 0) << eighth;
        EXPECT_FLOAT_EQ(light_from(shadows, way * 5.0F + right_of(way) * 3.0F), 1) << eighth;
    }
}

TEST(Shadows, ItIsDarkBeyondTheLightsReachAndArc) {
    const Shadows shadows(Obstacles({12, 12}, {}), all_shut, {6, 6}, 4, pi, {90});
    EXPECT_FLOAT_EQ(light_from(shadows, {-3, 2}), 1);
    EXPECT_FLOAT_EQ(light_from(shadows, {-5, 0}), 0);
    EXPECT_FLOAT_EQ(light_from(shadows, {-2, 3}), 0);
    EXPECT_FLOAT_EQ(light_from(shadows, {0, 0}), 1);
}

TEST(Shadows, AnEdgeIsSoft) {
    const Shadows shadows(Obstacles({12, 12}, {{crate, true}}), all_shut, {1, 4}, 10);
    EXPECT_THAT(light_from(shadows, {8, 0}), testing::AllOf(testing::Gt(0), testing::Lt(1)));
}

} // namespace
} // namespace gloam

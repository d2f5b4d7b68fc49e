#include "games/possess/screen/hud.hpp"

#include "games/possess/screen/hud_bearings.hpp"
#include "games/possess/screen/hud_warnings.hpp"
#include "games/possess/screen/run_viewer.hpp"

namespace gloam::possess {
namespace {

constexpr Rect long_bar_area{{418, 28}, {862, 54}};
constexpr Rect resting_bar_area{{418, 70}, {654, 84}};
constexpr Rect rate_area{{730, 68}, {862, 86}};
constexpr Rect seconds_area{{886, 34}, {930, 66}};
constexpr Rect left_edge{{0, 300}, {30, 420}};
constexpr Vec2 her_head{640, 400};

// The HUD alone, over a View that the test writes.
class HudAlone : public RunOnScreen {
protected:
    HudAlone() {
        view.prompt = Prompt::none;
        view.figures[0].kind = Kind::guard;
        view.basic = {Move::lance, 1};
        view.special = {Move::bash, 15};
        view.clock = {.witch = {80, 100}, .host = Pool{135, 150}, .rate = 3, .left = Seconds(45)};
    }

    Image hud_of(const View& shown, Seconds after = Seconds(5)) {
        Hud hud(run.setup(), shown);
        hud.advance(shown, after);
        return frame_of([&] {
            stage.canvas.fill(whole_screen, opaque(rgb(0x303038)));
            hud.draw(stage, shown, her_head, false);
        });
    }
    Image hud_with(const auto& change) {
        View other = view;
        change(other);
        return hud_of(other);
    }
    View with_seconds_left(float left) {
        View other = view;
        other.clock.left = Seconds(left);
        other.clock.host = Pool{left * view.clock.rate, 150};
        return other;
    }

    View view = run.view();
};

TEST_F(HudAlone, ShowsBothPoolsTheRateAndTheSecondsEachInItsOwnPlace) {
    const Image usual = hud_of(view);
    const auto expect_only = [&](const Rect& place, const Image& other) {
        for (const Rect& area : {long_bar_area, resting_bar_area, rate_area, seconds_area})
            EXPECT_EQ(changed(usual, other, area) > 0.01F, area == place) << area.min.x;
    };
    expect_only(long_bar_area, hud_with([](View& v) { v.clock.host = Pool{100, 150}; }));
    expect_only(resting_bar_area, hud_with([](View& v) { v.clock.witch.health = 30; }));
    expect_only(rate_area, hud_with([](View& v) { v.clock.rate = 4.8F; }));
    expect_only(seconds_area, hud_with([](View& v) { v.clock.left = Seconds(38); }));
}

TEST_F(HudAlone, HerOwnPoolTakesTheLongBarWhileItDrains) {
    view.clock.host.reset();
    const Image usual = hud_of(view);
    const Image hurt = hud_with([](View& v) { v.clock.witch.health = 50; });
    EXPECT_GT(changed(usual, hurt, long_bar_area), 0.2F);
    EXPECT_EQ(changed(usual, hurt, resting_bar_area), 0);
}

TEST_F(HudAlone, PreviewsACostOnThePartOfTheBarThatItWouldTake) {
    constexpr Rect from_90_to_120{{690, 28}, {770, 54}};
    constexpr Rect below_90{{418, 28}, {680, 54}};
    const Image usual = hud_of(view);
    const Image dearer = hud_with([](View& v) { v.special.cost = 45; });
    EXPECT_GT(changed(usual, dearer, from_90_to_120), 0.3F);
    EXPECT_EQ(changed(usual, dearer, below_90), 0);
}

TEST_F(HudAlone, WarningsBuildAsTheEndNears) {
    float redness = -1;
    auto expected = Warning::none;
    for (const float left : {30.0F, 12.0F, 8.0F, 3.0F}) {
        const View shown = with_seconds_left(left);
        EXPECT_EQ(warning_of(shown.clock), expected) << left;
        expected = static_cast<Warning>(static_cast<int>(expected) + 1);
        stage.preferences.display.flashes = false;
        const Image frame = hud_of(shown);
        EXPECT_GT(mean_colour(frame, left_edge).r, redness) << left;
        redness = mean_colour(frame, left_edge).r;
        const Rect over_her = Rect::around(her_head - Vec2(0, 19), Vec2(16));
        EXPECT_EQ(sharpness(frame, over_her) > 1, left < 5) << left;
    }
}

TEST_F(HudAlone, WarningsThrobOnlyForThoseWhoAllowFlashes) {
    const auto swing = [&] {
        std::vector<float> reds;
        for (const float after : {5.0F, 5.1F, 5.2F})
            reds.push_back(mean_colour(hud_of(with_seconds_left(2), Seconds(after)), left_edge).r);
        return std::ranges::max(reds) - std::ranges::min(reds);
    };
    EXPECT_GT(swing(), 0.01F);
    stage.preferences.display.flashes = false;
    EXPECT_EQ(swing(), 0);
}

TEST_F(HudAlone, ShowsTheRechargeTheBuildTheRouteAndABoss) {
    const Image usual = hud_of(view);
    const Image later = hud_with([&](View& v) {
        v.possession.charge = 0.5F;
        v.build = {{run.upgrade("leech"), 3}};
        v.where.number = v.where.rooms - 1;
        v.figures.push_back({.tag = 99, .kind = Kind::warden, .pool = {400, 900}});
    });
    for (const Vec2 place : {Vec2(1144, 664), Vec2(42, 680), Vec2(1070, 60), Vec2(500, 686)})
        EXPECT_GT(changed(usual, later, Rect::around(place, Vec2(20))), 0.2F) << place.x;
}

TEST_F(HudAlone, EachStepOfTheFirstRoomHasItsOwnWords) {
    constexpr Rect foot{{420, 614}, {860, 706}};
    Image before = hud_of(view);
    for (std::size_t step = 1; step < names_of(Prompt()).size(); ++step) {
        view.prompt = static_cast<Prompt>(step);
        const Image now = hud_of(view);
        EXPECT_GT(changed(std::exchange(before, now), now, foot), 0.03F) << step;
    }
}

TEST_F(HudAlone, AtItsLargestItLeavesTheMiddleOfTheScreenClear) {
    constexpr Rect middle{{0, 180}, {880, 440}};
    view.figures.push_back({.tag = 99, .kind = Kind::warden, .pool = {400, 900}});
    view.build = {{run.upgrade("leech"), 3}};
    const Image usual = hud_of(view);
    stage.preferences.display.interface_size = 1.5F;
    const Image large = hud_of(view);
    EXPECT_GT(changed(usual, large), 0.05F);
    EXPECT_EQ(changed(usual, large, middle), 0);
}

TEST_F(HudAlone, PointsToAnEnemyOnlyWhileItIsOffTheScreen) {
    const auto with_goblin_at = [&](Vec2 place) {
        view.figures.resize(1);
        view.figures.push_back({.tag = 99, .kind = Kind::goblin, .at = place});
        return frame_of([&] { draw_bearings(stage, view, {}); });
    };
    const Image in_sight = with_goblin_at({1000, 300});
    EXPECT_EQ(changed(in_sight, with_goblin_at({200, 500})), 0);
    EXPECT_GT(changed(in_sight, with_goblin_at({1500, 300}), {{1230, 285}, {1260, 315}}), 0.3F);
}

TEST_F(HudAlone, BannersNameTheLevelAndThenWhatHappens) {
    Banners banners(run.setup());
    banners.announce_room(view);
    EXPECT_EQ(banners.title(), "The Prison");
    view.events = {Sign{Sign::What::cleared, {}}};
    banners.take(view);
    EXPECT_EQ(banners.title(), "Room cleared");
    view.where.number = 1;
    view.events = {Entered{0, 1}};
    banners.take(view);
    EXPECT_EQ(banners.title(), run.setup().rooms[view.where.room].title);
}

} // namespace
} // namespace gloam::possess

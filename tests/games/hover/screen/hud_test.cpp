#include "games/hover/screen/couch.hpp"
#include "games/hover/screen/hud_notices.hpp"
#include "games/hover/screen/hud_standings.hpp"
#include "support/matchers.hpp"

namespace gloam::hover {
namespace {

// Where things are for one player, at the usual interface size.
namespace shown {
constexpr Rect clock{{584, 12}, {696, 56}};
constexpr Rect boost{{548, 63}, {732, 101}};
constexpr Rect boost_time{{684, 68}, {722, 88}};
constexpr Rect notices{{520, 63}, {760, 160}};
constexpr Rect standings{{12, 12}, {188, 70}};
constexpr Rect minimap{{1113, 19}, {1261, 82}};
constexpr Rect score{{12, 646}, {130, 708}};
constexpr Rect streak{{1150, 646}, {1268, 708}};
constexpr Rect immunity{{548, 589}, {732, 627}};

// The dash's key has the longest name, and widens its place.
Rect dial(std::size_t index) {
    constexpr auto across = std::to_array<float>({526, 598, 676, 754});
    return Rect::around({across.at(index), 662}, {56, 56});
}
} // namespace shown

class HudTest : public OnCouch {
protected:
    HudTest() { couch.run_ahead(0.1s); }

    // The frame a tick after that change.
    Image after(const auto& change) {
        change();
        couch.run(one_tick);
        return couch.look();
    }
    Spell from_now(Seconds length) { return Spell::starting(couch.scene.state().time, length); }

    Couch couch{stage, Scene(parked(2), small_lot("[round]\nlength = 60\n"))};
    Craft& own = couch.scene[ada];
};

TEST_F(HudTest, EachCooldownAndTheFuelShowOnADialOfTheirOwn) {
    const std::array<std::function<void()>, 4> spend{
        [&] { own.rocket_cooldown = from_now(5s); }, [&] { own.spikes_cooldown = from_now(3s); },
        [&] { own.dash_cooldown = from_now(3s); }, [&] { own.fuel = 0s; }};
    Image before = couch.look();
    for (std::size_t spent = 0; spent < spend.size(); ++spent) {
        const Image now = after(spend.at(spent));
        for (std::size_t dial = 0; dial < spend.size(); ++dial) {
            EXPECT_EQ(changed(before, now, shown::dial(dial)) > 0.15F, dial == spent)
                << spent << " " << dial;
        }
        before = now;
    }
}

TEST_F(HudTest, ARefusedAbilityIsCrossedOutForAMoment) {
    const Image waiting = after([&] { own.rocket_cooldown = from_now(5s); });
    const Image refused = after([] { push_tap("Space"); });
    couch.run(0.6s);
    const Rect dial = shown::dial(0);
    EXPECT_GT(gloam::brightness(refused, dial), gloam::brightness(waiting, dial) + 0.1F);
    EXPECT_LT(gloam::brightness(couch.look(), dial), gloam::brightness(waiting, dial) + 0.05F);
}

TEST_F(HudTest, AHitShowsInHerNoticesScoreStreakAndStandings) {
    const Image before = couch.look();
    couch.strike(ada, bea);
    const Image now = couch.look();
    for (const Rect& part : {shown::notices, shown::score, shown::streak, shown::standings}) {
        EXPECT_GT(changed(before, now, part), 0.03F) << part.min.x << " " << part.min.y;
    }
    EXPECT_LT(changed(before, now, shown::immunity), 0.01F);
}

TEST_F(HudTest, AVictimSeesHerLossAndHerImmunityUntilTheyPass) {
    const Image before = couch.look();
    couch.strike(bea, ada);
    const Image hit = couch.look();
    couch.run_ahead(4s);
    const Image later = couch.look();
    for (const Rect& part : {shown::notices, shown::immunity}) {
        EXPECT_GT(changed(before, hit, part), 0.05F);
        EXPECT_LT(changed(before, later, part), 0.01F);
    }
}

TEST_F(HudTest, TheBoostsPromptCountsDownForAllOfItsTwentySeconds) {
    const Image without = couch.look();
    couch.strike(ada, bea);
    const auto shows_prompt = [&](const Image& frame) {
        return changed(without, frame, shown::boost) > 0.1F;
    };
    Image last = couch.look();
    EXPECT_TRUE(shows_prompt(last));
    for (const Seconds wait : {5.0s, 7.0s, 7.6s}) {
        couch.run_ahead(wait);
        const Image now = couch.look();
        EXPECT_TRUE(shows_prompt(now));
        EXPECT_GT(changed(last, now, shown::boost_time), 0.03F);
        last = now;
    }
    couch.run_ahead(0.2s);
    EXPECT_FALSE(shows_prompt(couch.look()));
}

TEST_F(HudTest, TheClockRunsAndIsUrgentInTheLastTenSeconds) {
    const auto at = [&](Seconds time) {
        return after([&] { couch.scene.state().time = ticks(time); });
    };
    const Image early = at(20.5s);
    const Image calm = at(49.5s);
    const Image urgent = at(50.5s);
    EXPECT_GT(changed(early, calm, shown::clock), 0.02F);
    EXPECT_NEAR(gloam::brightness(early, shown::clock), gloam::brightness(calm, shown::clock),
                0.03);
    EXPECT_GT(gloam::brightness(urgent, shown::clock),
              gloam::brightness(calm, shown::clock) + 0.08);
}

TEST_F(HudTest, ACraftOffTheScreenHasAnArrowAndAMarkOnTheMinimap) {
    constexpr Rect right_edge{{1236, 320}, {1280, 376}};
    constexpr Rect her_mark{{1243, 44}, {1257, 58}};
    static_assert(her_mark.min.x > shown::minimap.min.x && her_mark.max.x < shown::minimap.max.x);
    const Image near = couch.look();
    const Image far = after([&] { couch.scene[bea].motion.at = {52, 12}; });
    EXPECT_GT(changed(near, far, right_edge), 0.03F);
    EXPECT_GT(changed(near, far, her_mark), 0.05F);
}

TEST_F(OnCouch, AnArrowStandsClearOfTheStandings) {
    Couch crowd(stage, Scene(parked(8), small_lot()));
    crowd.scene[ada].motion.at = {40, 20};
    crowd.run_ahead(0.1s);
    const auto with_bea_at = [&](Vec2 place) {
        crowd.scene[bea].motion.at = place;
        crowd.run(2 * one_tick);
        return crowd.look();
    };
    const Image beside = with_bea_at({44, 20});
    const Image behind = with_bea_at({2, 4});
    EXPECT_EQ(changed(beside, behind, {{12, 12}, {188, 200}}), 0);
    EXPECT_GT(changed(beside, behind, {{188, 150}, {220, 216}}), 0.02F);
}

TEST(HitNotice, TellsEachSideWhatItGainedOrLostAndWhy) {
    Scene scene(parked(3), small_lot());
    const auto told = [&](std::optional<Seat> seat) {
        const auto notice = notice_of(scene.setup(), scene.events<Hit>().back(), seat);
        return notice ? notice->points + "|" + notice->what + "|" + notice->why : "";
    };
    scene.strike(ada, bea);
    EXPECT_EQ(told(ada), "+250|You hit Bea|First blood +150");
    EXPECT_EQ(told(bea), "0|Ada’s rocket|");
    EXPECT_EQ(told(cleo), "");
    scene.strike(ada, bea);
    EXPECT_EQ(told(ada), "+110|You hit Bea|Your streak +10");
    scene.strike(cleo, ada);
    EXPECT_EQ(told(ada), "−100|Cleo’s rocket|Your streak of 2 ended");
    EXPECT_EQ(told(cleo), "+160|You hit Ada|Streak broken +60  ·  Hit the leader");
    EXPECT_THAT(told(std::nullopt), testing::StartsWith("+160|Cleo hit Ada|"));
}

TEST(HitNotice, ANameIsPlainText) {
    hover::Setup setup = Scene(parked(2), small_lot()).setup();
    setup.seats[bea].name = "{0} %s <b>";
    const auto notice = notice_of(setup, {.by = ada, .target = bea, .gained = 100}, ada);
    EXPECT_EQ(notice.value_or(HitNotice()).what, "You hit {0} %s <b>");
}

TEST(Standings, TiesShareARankAndWhoeverLeftIsLast) {
    const std::vector<Craft> craft{{.seat = ada, .has_left = true, .points = 900},
                                   {.seat = bea, .points = 100},
                                   {.seat = cleo, .points = 300},
                                   {.seat = dot, .points = 300}};
    const auto all = standings_of(craft);
    EXPECT_THAT(all, testing::ElementsAre(Standing{cleo, 300, 1}, Standing{dot, 300, 1},
                                          Standing{bea, 100, 3}, Standing{ada, 900, 4, true}));
    EXPECT_THAT(rows_shown(all, bea, 2), testing::ElementsAre(all[0], all[2]));
    EXPECT_THAT(rows_shown(all, dot, 2), testing::ElementsAre(all[0], all[1]));
}

} // namespace
} // namespace gloam::hover

#include "games/possess/screen/world_painter.hpp"

#include "drivers/eyes.hpp"
#include "drivers/frames.hpp"
#include "games/possess/rules/play.hpp"
#include "games/possess/screen/actor.hpp"
#include "games/possess/screen/pageant.hpp"
#include "games/possess/screen/portrait.hpp"

#include <set>

namespace gloam::possess {
namespace {

constexpr std::array all_stages{Decay::fresh, Decay::worn, Decay::failing};

// The Warden's court, with whatever a test puts into its View.
class Court {
public:
    explicit Court(const std::string& room = "wardens_court")
        : setup(make_setup(load_rules(), {load_room(room)})),
          centre(Vec2(setup.rooms.begin()->size) / 2.0F) {
        camera.centre = centre;
        view.figures.push_back(figure(Kind::witch, {-8, 3}));
        view.figures[0].is_her = true;
    }

    Figure figure(Kind kind, Vec2 offset) {
        return {.tag = static_cast<Tag>(view.figures.size()),
                .kind = kind,
                .at = centre + offset,
                .facing = pi / 2,
                .radius = setup.rules.kinds[kind].radius,
                .pool = {100, 100}};
    }

    Figure& add(Kind kind, Vec2 offset = {}) {
        return view.figures.emplace_back(figure(kind, offset));
    }

    // No time passes unless some is asked for, so two looks differ only as their Views do.
    Image look(Seconds later = {}) {
        painter_.take(view);
        view.events.clear();
        painter_.pass_time(later);
        stage.begin_frame({});
        painter_.draw(stage, camera, 1);
        stage.canvas.flush();
        return kept_for_viewing(stage.window.read_frame());
    }

    [[nodiscard]] Rect round(Vec2 offset, Vec2 tiles = {1, 1}) const {
        const Projection seen = camera.projection();
        return Rect::around(seen.to_screen(centre + offset), tiles * seen.unit);
    }

    possess::Setup setup;
    Vec2 centre;
    View view;
    Stage stage{Window::Kind::offscreen};
    Camera camera{{26, 14.625F}};

private:
    WorldPainter painter_{setup};
};

float redness(const Image& image, const Rect& area) {
    const Rgb mean = mean_colour(image, area);
    return mean.r - mean.g;
}

// How much of two pictures' shapes is not shared.
float unshared(const Image& a, const Image& b) {
    float either = 0;
    float both = 0;
    a.each([&](Cell cell) {
        either += static_cast<float>(a[cell].a > 127 || b[cell].a > 127);
        both += static_cast<float>(a[cell].a > 127 && b[cell].a > 127);
    });
    return 1 - both / either;
}

Image shape_of(const PuppetArt& art, PuppetSide side, Decay decay) {
    Image shape(Cell(200));
    for (const PuppetPart& part : art.parts(side)) {
        if (part.drawing)
            stamp(shape, art.picture(*part.drawing, name_of(decay), 1),
                  Vec2(100, 160) + part.pivot);
    }
    return shape;
}

class HostDrawn : public testing::TestWithParam<Kind> {};

TEST_P(HostDrawn, EachStageHasAShapeOfItsOwnFromEverySide) {
    const PuppetArt art(data_path(fmt::format("possess/art/cast/{}.svg", name_of(GetParam()))));
    for (const PuppetSide side : {PuppetSide::front, PuppetSide::side, PuppetSide::back}) {
        const Image worn = shape_of(art, side, Decay::worn);
        EXPECT_GT(unshared(shape_of(art, side, Decay::fresh), worn), 0.02F);
        EXPECT_GT(unshared(worn, shape_of(art, side, Decay::failing)), 0.05F);
    }
}

TEST_P(HostDrawn, ItWalksMoreCrookedlyAtEachStage) {
    const Joint body = Troupe::shipped().motions().joint("body").value_or(whole_figure);
    float before = -1;
    for (const Decay decay : all_stages) {
        Actor actor({.kind = GetParam(), .velocity = {4, 0}, .decay = decay});
        float lowest = 0;
        for (int tick = 0; tick < 120; ++tick) {
            actor.pass_time(one_tick);
            lowest = std::max(lowest, -actor.pose(1)[body].up);
        }
        EXPECT_GT(lowest, before) << name_of(decay);
        before = lowest + 1;
    }
}

INSTANTIATE_TEST_SUITE_P(Each, HostDrawn, testing::ValuesIn(host_kinds),
                         [](const auto& one) { return std::string(name_of(one.param)); });

TEST(Bodies, EachHostsStagesDifferInGreyscaleAndSoDoesBeingWorn) {
    Court court;
    for (const Kind kind : host_kinds) court.add(kind, {3 * static_cast<float>(kind) - 10, 0});
    const auto hosts = std::span(court.view.figures).subspan(1);
    Image before = court.look();
    for (const Decay decay : all_stages) {
        for (Figure& host : hosts) {
            host.is_her = true;
            host.decay = decay;
        }
        Image now = court.look();
        for (const Figure& host : hosts) {
            const float height = Troupe::shipped().role(host.kind).height + 0.5F;
            const Rect body =
                court.round(host.at - court.centre - Vec2(0, height / 2), {1.2F, height});
            EXPECT_GT(changed(before, now, body), 0.15F) << name_of(host.kind) << name_of(decay);
        }
        before = std::move(now);
    }
}

// The rules' own View, as the first attack of one enemy of that kind is about to land.
View as_it_attacks(Kind kind, const Room& room) {
    const auto rules =
        fmt::format("levels.prison = {{ threat = 1, enemies = ['{}'] }}", name_of(kind));
    const auto setup = make_setup(rules_from(rules, "the test's"), {room});
    const auto is_near = [](const Telegraph& one) { return !one.hers && one.progress > 0.7F; };
    State state = start(setup, 1);
    View view;
    while (!view.outcome && state.time < std::chrono::seconds(30) &&
           std::ranges::none_of(view.telegraphs, is_near)) {
        step(setup, state, std::array{Input{}});
        view = observe(setup, state, {}, Seat(0));
    }
    return view;
}

TEST(Telegraphs, EachEnemysAttackIsOnTheGroundBeforeItLands) {
    Court court("long_gallery");
    for (const Kind kind : host_kinds) {
        court.view = as_it_attacks(kind, *court.setup.rooms.begin());
        ASSERT_FALSE(court.view.telegraphs.empty()) << name_of(kind);
        const Area area = court.view.telegraphs[0].area;
        court.camera.centre = court.centre = area.at;
        const Rect ground = court.round({}, Vec2(2 * area.reach));
        const Image warned = court.look();
        court.view.telegraphs.clear();
        const float pixels =
            changed(warned, court.look(), ground) * ground.size().x * ground.size().y;
        EXPECT_GT(pixels, 150) << name_of(kind);
    }
}

TEST(Bodies, NoCrowdHidesHer) {
    Court court;
    court.view.figures[0].at = court.centre;
    const Rect face = court.round({0, -1}, {0.4F, 0.3F});
    const Image alone = court.look();
    court.add(Kind::ogre, {0.3F, 0.6F});
    court.add(Kind::ogre, {-0.3F, 0.7F});
    EXPECT_LT(changed(alone, court.look(), face), 0.05F);
}

TEST(Telegraphs, EachFormFillsAsItsBlowNearsAndMarksNothingElse) {
    Court court;
    const Image bare = court.look();
    const Rect far_inside = court.round({2.6F, 0}, {0.3F, 0.3F});
    const Rect outside = court.round({3.6F, 0}, {0.5F, 0.5F});
    for (const Area& area : {Area{Form::circle, court.centre, 0, 3},
                             Area{Form::cone, court.centre, 0, 3, 0, Degrees{90}},
                             Area{Form::line, court.centre, 0, 3, 1},
                             Area{Form::ring, court.centre, 0, 2, 2, Degrees{270}}}) {
        court.view.telegraphs = {{area, 0.1F}};
        const Image early = court.look();
        court.view.telegraphs = {{area, 0.97F}};
        const Image late = court.look();
        EXPECT_GT(redness(early, far_inside), redness(bare, far_inside) + 0.05F);
        EXPECT_GT(redness(late, far_inside), redness(early, far_inside) + 0.15F);
        EXPECT_EQ(changed(bare, late, outside), 0);
    }
}

TEST(Mark, ItShowsWhomSheWouldTakeAndItsHealth) {
    Court court;
    court.add(Kind::guard, {4, 0});
    const Tag target = court.add(Kind::guard).tag;
    const Image unmarked = court.look();
    court.view.possession.marked = target;
    const Image marked = court.look();
    EXPECT_GT(changed(unmarked, marked, court.round({0, 0.45F}, {1.6F, 0.7F})), 0.15F);
    EXPECT_EQ(changed(unmarked, marked, court.round({4, -0.7F}, {2, 3})), 0);

    const float above = -Troupe::shipped().role(Kind::guard).height - 0.1F;
    const Rect end_of_bar = court.round({0.5F, above}, {0.4F, 0.12F});
    const Rect label = court.round({0, above - 0.4F}, {1.6F, 0.3F});
    court.view.figures.back().pool.health = 45;
    const Image hurt = court.look(Seconds{1});
    EXPECT_GT(brightness(marked, end_of_bar), brightness(hurt, end_of_bar) + 0.3F);
    EXPECT_GT(changed(marked, hurt, label), 0.1F);
}

TEST(Blows, WithoutFlashesAHitIsOutlinedAndNotWhitened) {
    Court court;
    const Rect chest = court.round({0, -0.9F}, {0.6F, 0.6F});
    Figure& ogre = court.add(Kind::ogre);
    const Image unhurt = court.look();
    ogre.flash = 1;
    EXPECT_GT(brightness(court.look(), chest), brightness(unhurt, chest) + 0.25F);
    court.stage.preferences.display.flashes = false;
    const Image steady = court.look();
    EXPECT_LT(brightness(steady, chest), brightness(unhurt, chest) + 0.1F);
    EXPECT_GT(changed(unhurt, steady, court.round({0, -1}, {2, 2})), 0.1F);
}

TEST(Blows, ThePictureShakesOnlyIfThePlayerLetsIt) {
    Court court;
    const Rect far_off = court.round({8, -4}, {6, 5});
    const Image still = court.look();
    court.view.events = {Hit{.target = {.is_her = true, .at = court.view.her().at}, .way = {1, 0}}};
    EXPECT_GT(changed(still, court.look(), far_off), 0.02F);
    court.stage.preferences.display.shake = false;
    EXPECT_EQ(changed(still, court.look(), far_off), 0);
}

TEST(Perils, EveryMissileAndLastingHazardShowsAtEveryQuality) {
    for (const Quality quality : {Quality::low, Quality::high}) {
        Court court;
        court.stage.preferences.display.quality = quality;
        const Image bare = court.look();
        std::vector<Vec2> places;
        for (std::size_t i = 0; i < names_of(MissileKind{}).size(); ++i) {
            const Vec2 at = places.emplace_back(3 * static_cast<float>(i) - 7, -4);
            court.view.missiles.push_back(
                {0, static_cast<MissileKind>(i), court.centre + at + Vec2(0, 0.45F), {8, 0}, 0.2F});
        }
        const auto add = [&](HazardKind kind, Vec2 at, Area area, Vec2 on_it = {}) {
            area.at = court.centre + at;
            places.push_back(at + on_it);
            court.view.hazards.push_back({0, kind, area, true, 0.5F});
        };
        add(HazardKind::roots, {-5, 0}, {.reach = 1.3F});
        add(HazardKind::venom, {-1.5F, 0}, {.reach = 1.3F});
        add(HazardKind::beam, {-4, 4}, {Form::line, {}, 0, 12, 0.7F}, {4, 0});
        add(HazardKind::halo, {3, 0}, {Form::ring, {}, 0, 1.6F, 0.6F, Degrees{300}}, {1.6F, 0});
        add(HazardKind::shockwave, {8, 0}, {Form::ring, {}, 0, 1.6F, 0.6F, Degrees{300}},
            {1.6F, 0});
        const Image perilous = court.look();
        for (const Vec2 at : places)
            EXPECT_GT(changed(bare, perilous, court.round(at, {0.6F, 0.6F})), 0.3F) << at.x;
    }
}

TEST(Bodies, EveryKindIsSeenInEveryStageEvenAtTheLeastBrightness) {
    Court court;
    court.stage.preferences.display.brightness = 0.5F;
    court.view.figures[0].at.x -= 100;
    const Image bare = court.look();
    for (std::size_t i = 0; i < names_of(Kind{}).size(); ++i) {
        const auto kind = static_cast<Kind>(i);
        const auto column = static_cast<float>(i);
        for (const Decay decay : all_stages) {
            const float x = is_boss(kind) ? 4.3F * column - 27.8F : 1.9F * column - 12;
            Figure& one = court.add(kind, {x, 4.4F * static_cast<float>(decay) - 2.9F});
            one.decay = decay;
            one.is_her = !is_boss(kind) && (kind == Kind::witch || decay != Decay::fresh);
        }
    }
    const Image all = court.look();
    for (const Figure& one : std::span(court.view.figures).subspan(1)) {
        EXPECT_GT(changed(bare, all, court.round(one.at - court.centre - Vec2(0, 0.8F))), 0.3F)
            << name_of(one.kind);
    }
}

TEST(Bodies, EachMovesWindUpAndStrikeLookUnlikeRestAndEachOther) {
    Court court;
    court.view.figures[0].at.x -= 100;
    for (std::size_t i = 0; i < host_kinds.size(); ++i) {
        Vec2 place{4 * static_cast<float>(i) - 10, -4};
        for (const float facing : {0.0F, pi, -pi / 2, pi / 2}) {
            court.add(host_kinds.at(i), place).facing = facing;
            place.y += 3.4F;
        }
    }
    const auto look_at = [&](Beat beat) {
        for (std::size_t i = 1; i < court.view.figures.size(); ++i) {
            Figure& one = court.view.figures[i];
            const KindRules& rules = court.setup.rules.kinds[one.kind];
            one.doing = Doing{i % 4 == 2 ? rules.special : rules.basic, beat, 0.6F};
        }
        return court.look();
    };
    const Image rest = court.look();
    const Image wind_up = look_at(Beat::wind_up);
    const Image strike = look_at(Beat::strike);
    for (const Figure& one : std::span(court.view.figures).subspan(1)) {
        const Rect body = court.round(one.at - court.centre - Vec2(0, 0.7F), {1.4F, 1.4F});
        EXPECT_GT(changed(rest, wind_up, body), 0.1F) << name_of(one.kind);
        EXPECT_GT(changed(rest, strike, body), 0.1F) << name_of(one.kind);
        EXPECT_GT(changed(wind_up, strike, body), 0.1F) << name_of(one.kind);
    }
}

TEST(Leap, HerSoulArcsAcrossToTheHost) {
    Court court;
    court.view.figures[0].at = court.centre - Vec2(2.5F, 0);
    court.view.possession.marked = court.add(Kind::ogre, {2.5F, 0}).tag;
    const Rect midway = court.round({0, -2.9F}, {1, 1.4F});
    const Image before = court.look();
    court.view.possession.cast = 0.55F;
    EXPECT_GT(mean_colour(court.look(), midway).g, mean_colour(before, midway).g + 0.2F);
}

TEST(Portraits, EachHostsFaceChangesWithItsStage) {
    constexpr float radius = 40;
    const auto place = [](Kind kind, Decay decay) {
        return Vec2(static_cast<int>(kind) * 170 + 120, static_cast<int>(decay) * 200 + 160);
    };
    Stage stage(Window::Kind::offscreen);
    std::vector<Image> frames;
    for (const int onward : {0, 1}) {
        stage.begin_frame({});
        for (const Kind kind : host_kinds) {
            for (const Decay decay : all_stages) {
                const auto shown = static_cast<Decay>((static_cast<int>(decay) + onward) % 3);
                draw_portrait(stage, {kind, shown}, place(kind, decay), radius);
            }
        }
        stage.canvas.flush();
        frames.push_back(kept_for_viewing(stage.window.read_frame()));
    }
    for (const Kind kind : host_kinds) {
        for (const Decay decay : all_stages) {
            EXPECT_GT(
                changed(frames[0], frames[1], Rect::around(place(kind, decay), Vec2(2 * radius))),
                0.05F)
                << name_of(kind);
        }
    }
}

TEST(Pageant, SheWearsEveryKindToItsLastStageAndNobodyWandersOff) {
    const auto setup = make_setup(load_rules(), {load_room("wardens_court")});
    const Vec2 centre{14, 10};
    Pageant pageant(setup, {}, centre);
    std::set<Kind> worn_out;
    std::size_t events = 0;
    for (int tick = 0; tick < 90 * ticks_a_second; ++tick) {
        const View& view = pageant.step();
        if (view.her().decay == Decay::failing) worn_out.insert(view.her().kind);
        events += view.events.size();
        for (const Figure& one : view.figures) ASSERT_TRUE(within(one.at, centre, 7));
    }
    EXPECT_EQ(worn_out.size(), host_kinds.size());
    EXPECT_GT(events, 100);
}

} // namespace
} // namespace gloam::possess

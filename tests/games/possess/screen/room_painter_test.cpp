#include "games/possess/screen/room_painter.hpp"

#include "drivers/eyes.hpp"
#include "drivers/frames.hpp"
#include "games/possess/screen/map_plan.hpp"
#include "games/possess/screen/room_props.hpp"
#include "match/maps.hpp"

namespace gloam::possess {
namespace {

// A whole room, with nobody in it.
class EmptyRoom {
public:
    explicit EmptyRoom(const std::string& name)
        : room(load_room(name)),
          camera_(screen_size *
                  std::max(Vec2(room.size).x / screen_size.x, Vec2(room.size).y / screen_size.y)) {
        camera_.centre = Vec2(room.size) / 2.0F;
    }

    // A second later.
    Image look(bool is_clear = false, std::span<const Vec2> feet = {}) {
        const RoomShot shot{stage_, camera_, light_};
        painter_.pass_time(Seconds{1}, is_clear);
        stage_.begin_frame({});
        stage_.canvas.project(camera_.projection());
        painter_.draw_ground(shot);
        painter_.begin_light(shot);
        light_.draw(stage_);
        painter_.draw_fittings(shot);
        DepthQueue upright;
        painter_.queue_upright(shot, upright, feet);
        upright.draw_all();
        painter_.draw_glows(shot, room.entry);
        stage_.canvas.flush();
        return kept_for_viewing(stage_.window.read_frame());
    }

    [[nodiscard]] Rect round(Vec2 place, float tiles = 1) const {
        const Projection seen = camera_.projection();
        return Rect::around(seen.to_screen(place), Vec2(tiles * seen.unit));
    }

    [[nodiscard]] Vec2 place_of(std::string_view prop) const {
        const auto is_it = [&](const Prop& one) { return room.prop_kinds.name(one.kind) == prop; };
        return std::ranges::find_if(room.props, is_it)->at;
    }

    Room room;

private:
    Stage stage_{Window::Kind::offscreen};
    Camera camera_;
    LightMap light_;
    RoomPainter painter_{room};
};

class RoomInView : public testing::TestWithParam<std::string> {};

TEST_P(RoomInView, EnemiesAppearInTheLightAndTheWayOnShinesOnceItIsClear) {
    EmptyRoom scene(GetParam());
    const Image shut = scene.look();
    for (const SpawnPoint& spawn : scene.room.spawns) {
        EXPECT_GT(brightness(shut, scene.round(spawn.at, 2)), 0.12F)
            << spawn.at.x << ',' << spawn.at.y;
    }
    const Rect doorway = scene.round(scene.room.exit - Vec2(0, 1.7F));
    EXPECT_GT(brightness(scene.look(true), doorway), brightness(shut, doorway) + 0.3F);
}

INSTANTIATE_TEST_SUITE_P(OneOfEachLevel, RoomInView, testing::Values("outfall", "rift", "sanctum"));

TEST(RoomPainter, AChasmIsPlainlyDarkerThanTheFloorAndATorchWarmsIt) {
    EmptyRoom scene("oubliette");
    const Image frame = scene.look();
    EXPECT_LT(2 * brightness(frame, scene.round({16, 14}, 3)),
              brightness(frame, scene.round({23, 13}, 2)));
    const Rgb lit = mean_colour(frame, scene.round(scene.place_of("torch") + Vec2(0, 1.5F)));
    EXPECT_GT(lit.r, 1.2F * lit.b);
}

TEST(RoomPainter, APillarTurnsSeeThroughWhileSomeoneIsBehindIt) {
    EmptyRoom scene("long_gallery");
    const Vec2 pillar = scene.place_of("pillar");
    const Rect capital = scene.round(pillar - Vec2(0, 1.6F));
    const Image alone = scene.look();
    const auto change_with = [&](Vec2 feet) {
        scene.look(false, {&feet, 1});
        return changed(alone, scene.look(false, {&feet, 1}), capital);
    };
    EXPECT_LT(change_with(pillar + Vec2(0, 1)), 0.03F);
    EXPECT_GT(change_with(pillar - Vec2(0, 1)), 0.08F);
}

TEST(RoomPainter, EveryPropHasItsArt) {
    const Room room = load_room("cell_block");
    for (const Id<PropKind> kind : room.prop_kinds.ids()) {
        EXPECT_TRUE(has_art(prop_art(room, kind))) << room.prop_kinds.name(kind);
    }
}

TEST(RoomPlan, ItHasTheRoomsShapeAndShowsItsPit) {
    const Image plan =
        kept_for_viewing(paint_map_plan(read_tiled_map(find_map("possess", "oubliette")), {}, 320));
    EXPECT_EQ(plan.size(), Cell(320, 250));
    EXPECT_LT(2 * brightness(plan, Rect::around({160, 140}, {30, 30})),
              brightness(plan, Rect::around({230, 130}, {20, 20})));
}

} // namespace
} // namespace gloam::possess

#include "games/possess/screen/world_painter.hpp"

#include "games/possess/screen/areas.hpp"
#include "games/possess/screen/effects.hpp"
#include "games/possess/screen/marks.hpp"
#include "games/possess/screen/perils.hpp"
#include "games/possess/screen/room_painter.hpp"
#include "stage/scenery.hpp"

namespace gloam::possess {
namespace {

void add_her_light(LightMap& light, const Room& room, Vec2 at) {
    constexpr float radius = 4.5F;
    constexpr Rgb witchlight{0.42F, 0.8F, 0.3F};
    light.add(pool_of_light(room.obstacles, no_gates, at, radius), witchlight);
}

} // namespace

struct WorldPainter::Parts {
    // All that is begun afresh in each room.
    struct Scene {
        Scene(const Setup& setup, const Whereabouts& entered)
            : where(entered), room(setup.rooms[entered.room]), backdrop(room),
              effects(setup.rules) {}

        Whereabouts where;
        const Room& room;
        RoomPainter backdrop;
        Ensemble cast;
        Effects effects;
    };

    // Preparing a look takes a few milliseconds, so one is done each frame, ahead of need.
    class Dresser {
    public:
        void prepare_next(Art& art, float scale) {
            constexpr std::size_t stages = names_of(Decay{}).size();
            constexpr std::size_t looks = 2 * stages * host_kinds.size();
            if (std::exchange(density_, art.density()) != art.density()) next_ = 0;
            if (next_ == looks) return;
            const std::size_t look = next_ / host_kinds.size();
            Troupe::shipped().load(art, {.kind = host_kinds.at(next_ % host_kinds.size()),
                                         .decay = static_cast<Decay>(look / 2),
                                         .is_her = look % 2 == 1,
                                         .scale = scale});
            ++next_;
        }

    private:
        float density_ = 0;
        std::size_t next_ = 0;
    };

    explicit Parts(const Setup& given) : setup(given) {}

    const Setup& setup;
    View view;
    std::unique_ptr<Scene> scene;
    LightMap light;
    Dresser dresser;
    float time = 0;
};

WorldPainter::WorldPainter(const Setup& setup) : parts_(std::make_unique<Parts>(setup)) {}
WorldPainter::~WorldPainter() = default;

void WorldPainter::take(const View& view) {
    auto& scene = parts_->scene;
    if (!scene || scene->where.room != view.where.room || scene->where.since != view.where.since)
        scene = std::make_unique<Parts::Scene>(parts_->setup, view.where);
    parts_->view = view;
    scene->cast.take(view);
    scene->effects.take(view);
}

void WorldPainter::pass_time(Seconds elapsed) {
    Parts::Scene& scene = *parts_->scene;
    parts_->time += elapsed.count();
    scene.backdrop.pass_time(elapsed, parts_->view.where.doors_open);
    scene.cast.pass_time(elapsed);
    scene.effects.pass_time(elapsed, scene.cast, scene.room);
}

Vec2 WorldPainter::her_place(float between) const {
    return soul_place(parts_->view, parts_->scene->cast, between);
}

// Light is multiplied onto the ground only. Warnings come after it, so that none is ever dim.
void WorldPainter::draw(Stage& stage, Camera camera, float between) {
    auto& [where, room, backdrop, cast, effects] = *parts_->scene;
    // Once the ticks have stopped, there is nothing to be between.
    if (parts_->view.outcome) between = 1;
    if (stage.preferences.display.shake) camera.centre += effects.jolt();
    Scenery scenery(stage);
    scenery.look_through(camera);
    parts_->dresser.prepare_next(stage.art, camera.art_scale());
    const RoomShot room_shot{stage, camera, parts_->light};
    Shot shot{.stage = stage,
              .rules = parts_->setup.rules,
              .view = parts_->view,
              .light = parts_->light,
              .art_scale = camera.art_scale(),
              .time = parts_->time,
              .between = between};
    const Vec2 her = her_place(between);

    backdrop.draw_ground(room_shot);
    backdrop.begin_light(room_shot);
    add_her_light(parts_->light, room, her);
    parts_->light.draw(stage);
    backdrop.draw_fittings(room_shot);
    effects.traces().draw_scars(shot);
    cast.draw_shadows(shot);
    draw_perils_on_ground(shot);
    draw_telegraphs(shot);
    draw_ground_marks(shot, cast);

    std::vector<Vec2> feet(shot.view.figures.size());
    std::ranges::transform(shot.view.figures, feet.begin(), &Figure::at);
    backdrop.queue_upright(room_shot, shot.upright, feet);
    cast.queue(shot);
    queue_perils(shot);
    shot.upright.draw_all();
    draw_telegraph_edges(shot);
    cast.draw_her_again(shot);

    backdrop.draw_glows(room_shot, her);
    effects.traces().draw_slashes(shot);
    effects.particles().draw(stage, camera.visible());
    draw_perils_in_air(shot);
    draw_body_marks(shot, cast);
    scenery.show();
    effects.traces().draw_numbers(stage, camera.projection());
    label_marked(shot, cast, camera.projection());
}

} // namespace gloam::possess

#include "games/curse/screen/world_painter.hpp"

#include "games/curse/view/sight.hpp"
#include "stage/scenery.hpp"

namespace gloam::curse {
namespace {

GroundPlan ground_plan(const Setup& setup, const PropsPainter& props,
                       const BuildingsPainter& buildings) {
    std::vector<Decal> decals = buildings.decals();
    std::ranges::move(props.decals(), std::back_inserter(decals));
    return plan_ground(looks_of(setup.rules.surfaces.names(), "curse/ground.toml"),
                       setup.land.ground, std::move(decals));
}

} // namespace

WorldPainter::WorldPainter(const Setup& setup, View first)
    : setup_(&setup), camera_(setup.rules.sight.frame), particles_("curse/particles.toml"),
      weather_("curse/weather.toml"), props_(setup.land), buildings_(setup.land),
      ground_(ground_plan(setup, props_, buildings_)), things_(setup) {
    cut_to(std::move(first));
}

void WorldPainter::cut_to(View view) {
    cast_ = {};
    things_ = ThingsPainter(*setup_);
    waves_ = {};
    take(std::move(view));
    followed_ = subject().body.at;
    advance(Seconds{1}, 1);
}

void WorldPainter::load(Stage& stage) const {
    const Scenery scenery(stage);
    Art& art = stage.art;
    props_.load(art, camera_.art_scale());
    buildings_.load(art, camera_.art_scale());
    for (const Entrant& entrant : setup_->seats) {
        Wardrobe(art, setup_->classes, entrant.look, camera_.art_scale() * witch_size).load();
    }
}

void WorldPainter::take(View view) {
    view_ = std::move(view);
    cast_.take(*setup_, view_);
    things_.take(view_);
    waves_.take(view_);
    for (const Event& event : view_.events) std::visit([&](const auto& one) { show(one); }, event);
}

void WorldPainter::advance(Seconds elapsed, float between, float speed) {
    const Seconds played = elapsed * speed;
    time_ += played;
    undrawn_ += played;
    between_ = between;
    cast_.advance(played);
    things_.advance(played);
    waves_.advance(played);
    particles_.advance(played);
    weather_.advance(played);

    const Room room = view_.self.is_alive() ? setup_->land.room_at(view_.self.body.at) : outdoors;
    if (room != outdoors) room_ = room;
    indoors_ = approach(indoors_, room != outdoors ? 1 : 0, elapsed / Seconds{0.25F});
    cursed_ = eased(cursed_, view_.self.cursed ? 1.0F : 0.0F, elapsed, Seconds{1});
    gloom_.advance(view_.self, subject(), setup_->rules, elapsed);
    move_camera(elapsed);
}

const Self& WorldPainter::subject() const {
    return view_.self.following ? view_.everyone[*view_.self.following] : view_.self;
}

Vec2 WorldPainter::place_of(const Self& witch) const {
    // An onlooker has no figure, but her camera must glide as well as anyone's.
    if (witch.life == Life::onlooking)
        return witch.body.at - witch.body.velocity * tick_seconds * (1 - between_);
    return cast_.place_of(witch.seat, between_).value_or(witch.body.at);
}

// The camera is tied to her feet, and only its offset from them eases: she never lags behind it.
void WorldPainter::move_camera(Seconds elapsed) {
    constexpr float indoor_zoom = 1.18F;
    constexpr float leap = 2.5F;
    const Vec2 feet = place_of(subject());
    if (!within(feet, followed_, leap))
        camera_offset_ = limited(camera_offset_ + followed_ - feet, 2 * leap);
    followed_ = feet;
    Vec2 offset = frame_of(*setup_, subject().body).centre() - subject().body.at;
    if (indoors_ > 0) {
        const Vec2 middle = setup_->land.buildings[room_ - 1].area.centre() - Vec2(0, 1);
        offset = glm::mix(offset, limited(middle - feet, 4), 0.65F * indoors_);
    }
    camera_offset_ = eased(camera_offset_, offset, elapsed, Seconds{0.55F});
    camera_.centre = held_centre_.value_or(feet + camera_offset_);
    camera_.zoom = glm::mix(1.0F, indoor_zoom, smooth(0, 1, indoors_));
    camera_.advance(elapsed);
}

// Light is multiplied onto the ground only. All that stands up is drawn after it, and tinted.
void WorldPainter::draw(Stage& stage) {
    // Long enough for every fade, however long ago the last frame was.
    constexpr Seconds settling{0.5F};
    Scenery scenery(stage);
    scenery.look_through(camera_);
    Shot shot{.stage = stage,
              .setup = *setup_,
              .view = view_,
              .light = light_,
              .particles = particles_,
              .visible = camera_.visible(),
              .art_scale = camera_.art_scale(),
              .time = time_.count(),
              .elapsed = std::min(std::exchange(undrawn_, {}), settling),
              .between = between_,
              .room = room_,
              .indoors = indoors_,
              .witches = cast_.feet()};
    ground_.draw(stage, camera_);
    things_.draw_on_ground(shot);
    draw_light(shot);

    things_.draw_footprints(shot);
    buildings_.queue(shot);
    buildings_.shade_ground(shot);
    props_.queue(shot);
    things_.queue(shot);
    cast_.queue(shot);
    cast_.draw_ground_marks(shot);
    shot.upright.draw_all();
    draw_map_edge(shot);

    props_.draw_halos(shot);
    if (detail_at(stage.preferences.display.quality).halos) buildings_.draw_halos(shot);
    things_.draw_glows(shot);
    cast_.draw_glows(shot);
    draw_weather(shot);
    waves_.draw_rings(shot);
    particles_.draw(stage);
    draw_aim(shot, place_of(view_.self));
    scenery.show();
    waves_.draw_signs(shot, camera_.projection());
}

void WorldPainter::draw_light(Shot& shot) {
    constexpr Rgb night = rgb(0x50629c);
    constexpr Rgb cursed_night = rgb(0x625894);
    constexpr Rgb night_of_the_dead = rgb(0x6884b4);
    constexpr Rgb beam_colour{1.4F, 1.3F, 0.9F};
    const Land& land = setup_->land;
    light_.begin(shot.visible,
                 view_.self.is_alive() ? glm::mix(night, cursed_night, cursed_) : night_of_the_dead,
                 shot.stage.preferences.display.brightness, 1 - gloom_.darkness);
    props_.add_light(shot);
    buildings_.add_light(shot);
    things_.add_light(shot);
    if (const Self& witch = subject(); witch.is_alive()) {
        const SightRules& sight = setup_->rules.sight;
        const Beam beam{place_of(witch), witch.body.facing, gloom_.cone(setup_->rules), sight.reach,
                        witch.circle};
        light_.add(beam_of_light(land.obstacles, view_.terrain.open, beam),
                   beam_colour * (1 - gloom_.darkness / 2));
    }
    if (indoors_ > 0)
        light_.dim_outside(land.buildings[room_ - 1].area, shot.brightness_at({-1, -1}));
    light_.draw(shot.stage);
}

// What drifts over the land depends on the ground below: fireflies, snow, leaves, glints on water.
void WorldPainter::draw_weather(Shot& shot) {
    const float tries_a_second = 90 * detail_at(shot.stage.preferences.display.quality).weather;
    Random& random = weather_.random();
    const int tries = static_cast<int>(tries_a_second * shot.elapsed.count() + random.unit());
    for (int i = 0; i < tries; ++i) {
        const Vec2 place = random.in_rect(shot.visible.grown(1));
        if (setup_->land.room_at(place) != outdoors) continue;
        const std::string& name =
            setup_->rules.surfaces.name(setup_->land.ground.nearest(cell_of(place)));
        if (weather_.has(name)) weather_.burst(name, {place});
    }
    if (indoors_ < 1) weather_.draw(shot.stage, 1 - indoors_);
}

void WorldPainter::draw_map_edge(Shot& shot) const {
    constexpr float depth = 2;
    constexpr Rgba clear = faded(ink, 0);
    constexpr Rgba dark = faded(ink, 0.85F);
    const Vec2 size = setup_->land.size;
    const Rect outer = Rect{{}, size}.grown(depth);
    Canvas& canvas = shot.stage.canvas;
    canvas.fill({outer.min, {0, outer.max.y}}, dark, clear, true);
    canvas.fill({{size.x, outer.min.y}, outer.max}, clear, dark, true);
    canvas.fill({outer.min, {outer.max.x, 0}}, dark, clear);
    canvas.fill({{outer.min.x, size.y}, outer.max}, clear, dark);
}

} // namespace gloam::curse

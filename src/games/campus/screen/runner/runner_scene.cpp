#include "games/campus/screen/runner/runner_scene.hpp"

#include "core/files.hpp"
#include "games/campus/screen/figures/figure.hpp"
#include "stage/scenery.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

// tools/art/college_tunnels.py draws to these, in the screen's units.
constexpr float metre = 64;
constexpr float track = 570;
constexpr float layer_period = 640;

constexpr float her_mark = 390;
constexpr float runner_height = stature::upright * metre * 1.1F;
constexpr float curtain_call = 1.1F; // seconds

// Calls draw(x) for each repeat of a layer that moves at that part of her speed.
void each_repeat(float distance, float depth, const auto& draw) {
    const float first = -std::fmod(distance * metre * depth, layer_period);
    for (int i = 0; i < 3; ++i) draw(first + layer_period * static_cast<float>(i));
}

void draw_layer(Stage& stage, Tunnel tunnel, std::string_view layer, float distance, float depth) {
    const Sprite& sprite =
        stage.art.sprite(fmt::format("campus/art/tunnels/{}_{}", name_of(tunnel), layer));
    each_repeat(distance, depth, [&](float x) { stage.canvas.draw(sprite, {.at = {x, 0}}); });
}

void draw_tunnel(Stage& stage, Tunnel tunnel, float distance) {
    constexpr float arches = 0.62F;
    constexpr auto lamps = std::to_array({rgb(0xa8e0ff), rgb(0xff9848), rgb(0xffc870)});
    draw_layer(stage, tunnel, "far", distance, 0.3F);
    draw_layer(stage, tunnel, "arches", distance, arches);
    if (detail_at(stage.preferences.display.quality).halos) {
        const Rgb lamp = lamps.at(static_cast<std::size_t>(tunnel));
        each_repeat(distance, arches, [&](float x) {
            stage.glow({x + layer_period / 2, 300}, {330, 300}, faded(lamp, 0.42F));
        });
    }
    draw_layer(stage, tunnel, "roof", distance, 1);
    draw_layer(stage, tunnel, "floor", distance, 1);
}

Act act_of(const Runner& her) {
    if (her.stumble > no_ticks) return Act::stumble;
    if (her.height > 0) return Act::jump;
    return her.is_sliding() ? Act::slide : Act::sprint;
}

} // namespace

RunnerScene::RunnerScene() : particles_(data_path("campus/particles.toml")) {}

void RunnerScene::take(const View& view) {
    const auto* run = std::get_if<Running>(&view.mode);
    if (run == nullptr && !is_running_) return;
    before_ = is_running_ || run == nullptr ? run_.her : run->her;
    is_running_ = run != nullptr;
    her_ = speaker_of(view.progress.student);
    ending_ = is_running_ ? Ending::none : Ending::caught;
    since_end_ = 0;
    if (run != nullptr) run_ = *run;
    for (const Event& event : view.events) {
        if (const auto* sign = std::get_if<Sign>(&event)) follow(*sign);
    }
}

// Particles lie on the screen, where up is less.
void RunnerScene::follow(const Sign& sign) {
    using enum Sign::What;
    const Burst burst{{sign.at.x, -sign.at.y}};
    if (sign.what == got_away) ending_ = Ending::away;
    if (sign.what == jumped) since_jump_ = 0;
    if (sign.what == jumped || sign.what == landed) particles_.burst("dust", burst);
    if (sign.what == got_coffee || sign.what == drank) particles_.burst("perk", burst);
    if (sign.what != stumbled) return;
    since_stumble_ = 0;
    particles_.burst("bump", burst);
}

void RunnerScene::pass_time(Seconds elapsed) {
    for (float* clock : {&time_, &since_end_, &since_jump_, &since_stumble_})
        *clock += elapsed.count();
    if (is_running_ && run_.her.is_sliding()) {
        particles_.stream("dust", 14, elapsed, {{run_.her.x, 0}});
    }
    particles_.advance(elapsed);
}

bool RunnerScene::is_lingering() const {
    return ending_ != Ending::none && since_end_ < curtain_call;
}

void RunnerScene::draw(Stage& stage, float between) const {
    Vec2 feet =
        glm::mix(Vec2(before_.x, before_.height), Vec2(run_.her.x, run_.her.height), between);
    const float jolt = stage.preferences.display.shake
                           ? 7 * std::sin(since_stumble_ * 60) * smooth(0.35F, 0, since_stumble_)
                           : 0;
    const float distance = feet.x + 1 + jolt / metre;
    const Projection side{{her_mark - (distance - 1) * metre, track}, metre, 1};
    if (ending_ != Ending::none) feet.y *= smooth(0.2F, 0, since_end_);
    const float her_x = feet.x;
    if (ending_ == Ending::away) feet.x += run_.pace() * 1.4F * since_end_;

    Scenery scenery(stage);
    draw_tunnel(stage, run_.course.tunnel, distance);
    draw_course(stage, side);
    draw_chaser(stage, side, her_x);
    draw_her(stage, side, feet);
    stage.canvas.project(side);
    particles_.draw(stage);
    stage.canvas.project();
    draw_layer(stage, run_.course.tunnel, "near", distance, 1.5F);
    scenery.show();
}

void RunnerScene::draw_course(Stage& stage, const Projection& side) const {
    for (const Hurdle& hurdle : run_.hurdles) {
        const Vec2 at = side.to_screen({hurdle.x, 0});
        if (!whole_screen.grown(4 * metre).contains(at)) continue;
        const bool is_knocked = hurdle.is_struck && hurdle.hazard == Hazard::crate;
        stage.canvas.draw(
            stage.art.sprite(fmt::format("campus/art/tunnels/{}", name_of(hurdle.hazard))),
            {.at = at,
             .angle = is_knocked ? 0.35F : 0,
             .tint = opaque(Rgb(hurdle.is_struck ? 0.65F : 1))});
    }
    for (const Vec2 pickup : run_.pickups) {
        const Vec2 at = side.to_screen({pickup.x, -pickup.y}) + Vec2(0, 4 * std::sin(time_ * 5));
        stage.glow(at, Vec2(60), faded(rgb(0xffd070), 0.6F));
        stage.canvas.draw(stage.art.sprite("campus/art/tunnels/coffee"), {.at = at});
    }
}

// He is drawn nearer than he is, so that he is always in view, and he never trips.
void RunnerScene::draw_chaser(Stage& stage, const Projection& side, float her_x) const {
    constexpr float hop = 2.2F; // metres to each side of what he jumps
    const float x = her_x - 0.9F - 0.44F * (ending_ == Ending::caught ? 0 : run_.lead);
    Figure him{speaker_of(run_.chaser), Act::chase, time_ * 1.25F, 0};
    float height = 0;
    for (const Hurdle& hurdle : run_.hurdles) {
        const Rect box = hurdle.box();
        const float off = (x - box.centre().x) / hop;
        if (is_overhead(hurdle.hazard)) {
            if (x > box.min.x - 1 && x < box.max.x + 0.6F) him.act = Act::slide;
        } else if (std::abs(off) < 1) {
            height = 1.2F * (1 - squared(off));
            him = {him.who, Act::jump, manner_of(Act::jump).period * (off + 1) / 2, 0};
        }
    }
    if (ending_ != Ending::none) {
        him = {him.who, ending_ == Ending::caught ? Act::collar : Act::puff, since_end_, 0};
        height *= smooth(0.2F, 0, since_end_);
    }
    const Vec2 feet = side.to_screen({x, -height});
    stage.glow(feet - Vec2(0, 60), Vec2(130), faded(rgb(0xff4030), 0.5F * smooth(5, 1, run_.lead)));
    draw_figure(stage, him, feet, runner_height);
}

void RunnerScene::draw_her(Stage& stage, const Projection& side, Vec2 feet) const {
    const Vec2 at = side.to_screen({feet.x, -feet.y});
    Figure her{her_, act_of(run_.her), time_ * 1.3F, 0};
    if (her.act == Act::jump) her.time = since_jump_;
    if (her.act == Act::stumble) her.time = since_stumble_;
    if (ending_ == Ending::caught) her = {her_, Act::caught, since_end_, 0};
    if (ending_ == Ending::away) her.act = Act::sprint;

    if (run_.her.burst > no_ticks) {
        for (int i = 0; i < 5; ++i) {
            const Vec2 from = at - Vec2(20, 12 + 19 * static_cast<float>(i));
            const float length = 150 + 60 * std::sin(time_ * 19 + 2.4F * static_cast<float>(i));
            stage.canvas.ribbon(std::array{Knot{from, 4, faded(rgb(0x90ff70), 0.8F)},
                                           Knot{from - Vec2(length, 0), 2, Rgba()}});
        }
    }
    stage.glow(at - Vec2(0, 50), Vec2(150), faded(rgb(0xffe0b0), 0.16F));
    draw_figure(stage, her, at, runner_height);
}

} // namespace gloam::campus

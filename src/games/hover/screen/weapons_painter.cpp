#include "games/hover/screen/weapons_painter.hpp"

namespace gloam::hover {
namespace {

constexpr Rgb fire_orange = rgb(0xff7a28);

struct Blaze {
    Vec2 at{};
    Rgb colour{};
    float size = 1;
    float opacity = 1;
    bool is_own = false;
};

// A flame burns until its last tick, so it dwindles but is never gone before then.
std::vector<Blaze> blazes_in(const Shot& shot) {
    constexpr float usual_radius = 0.4F;
    const FlameRules& rules = shot.setup.rules.flame;
    std::vector<Blaze> blazes;
    for (const Flame& flame : *shot.view.flames) {
        if (!shot.shows(flame.at, 1.5F)) continue;
        const float age = shot.now * tick_seconds - seconds(flame.since);
        const float dying = smooth(1, 0, rules.lasts.count() - age);
        const float size = smooth(-0.08F, 0.15F, age) * (1 - 0.55F * dying);
        blazes.push_back({flame.at, colour_of(shot.setup, flame.owner),
                          size * rules.radius / usual_radius, 1 - 0.55F * dying,
                          shot.pane.viewer == flame.owner});
    }
    std::ranges::stable_sort(blazes, {}, [](const Blaze& blaze) { return blaze.at.y; });
    return blazes;
}

} // namespace

void draw_flames(Shot& shot) {
    const std::vector<Blaze> blazes = blazes_in(shot);
    if (blazes.empty()) return;
    Canvas& canvas = shot.stage.canvas;
    const Sprite& embers = shot.effect("embers");
    const Sprite& tongue = shot.effect("flame");
    const Sprite& core = shot.effect("flame_core");
    for (const Blaze& blaze : blazes) {
        if (blaze.is_own) {
            canvas.draw(embers, {.at = blaze.at,
                                 .scale = Vec2(blaze.size),
                                 .angle = shot.time + blaze.at.x,
                                 .tint = faded(blaze.colour, 0.7F * blaze.opacity),
                                 .blend = Blend::add});
        } else {
            shot.stage.glow(blaze.at, Vec2(1.6F * blaze.size),
                            faded(glm::mix(blaze.colour, fire_orange, 0.6F), 0.5F * blaze.opacity));
        }
    }
    // Without flashes they only sway.
    const float time = shot.time * (shot.display().flashes ? 1 : 0.12F);
    for (const Blaze& blaze : blazes) {
        if (blaze.is_own) continue;
        const float phase = 7 * (blaze.at.x + blaze.at.y);
        // No two neighbours are alike, or a trail would look stamped.
        const float side = speckle(cell_of(blaze.at * 8.0F)) < 0.5F ? -1 : 1;
        const float height = 0.75F + 0.5F * speckle(cell_of(blaze.at * 13.0F));
        Placement placement{.at = blaze.at + Vec2(0, 0.25F * blaze.size),
                            .scale = Vec2(side, height + 0.22F * flicker(time, phase)) * blaze.size,
                            .lean = 0.2F * flicker(time * 0.7F, phase + 2),
                            .tint = faded(blaze.colour, blaze.opacity)};
        canvas.draw(tongue, placement);
        placement.tint = faded(white, blaze.opacity);
        canvas.draw(core, placement);
    }
}

void draw_rockets(Shot& shot) {
    constexpr float streak_length = 4; // tiles
    Stage& stage = shot.stage;
    for (const Rocket& rocket : shot.view.rockets) {
        const float now = std::max(shot.now, static_cast<float>(rocket.since.count()));
        const Vec2 floor = rocket.at(now, shot.setup.rules.rocket);
        if (!shot.shows(floor, streak_length)) continue;
        const Vec2 place = floor + hover_lift;
        const Vec2 ahead = heading(rocket.angle);
        const Rgb colour = colour_of(shot.setup, rocket.owner);
        const float flown = std::min(glm::distance(floor, rocket.from), streak_length);
        stage.canvas.ribbon(std::array{Knot{place, 0.34F, opaque(colour)},
                                       Knot{place - ahead * flown, 0.1F, faded(colour, 0)}});
        stage.glow(floor, Vec2(1.7F), faded(glm::mix(colour, fire_orange, 0.5F), 0.65F));
        for (const auto& [size, fire] : {std::pair{1.1F, fire_orange}, std::pair{0.7F, white}}) {
            stage.canvas.draw(shot.effect("jet"), {.at = place - ahead * 0.35F,
                                                   .scale = Vec2(size),
                                                   .angle = rocket.angle + pi,
                                                   .tint = opaque(fire),
                                                   .blend = Blend::add});
        }
        Placement placement{.at = place, .angle = rocket.angle};
        stage.canvas.draw(shot.effect("rocket"), placement);
        placement.tint = opaque(colour);
        stage.canvas.draw(shot.effect("rocket_paint"), placement);
    }
}

} // namespace gloam::hover

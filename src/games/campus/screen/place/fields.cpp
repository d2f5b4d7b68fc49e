#include "games/campus/screen/place/fields.hpp"

#include "games/campus/view/sight.hpp"

namespace gloam::campus {
namespace {

Rgb colour_of(const Officer& officer) {
    if (officer.is_after_her()) return rgb(0xff4838);
    const bool is_wary = officer.duty == Duty::listening || officer.duty == Duty::looking;
    return is_wary ? rgb(0xff9828) : rgb(0xffd848);
}

void draw_sentry_ring(const Shot& shot, const Officer& officer) {
    constexpr Rgb blue = rgb(0x58a8ff);
    const float pulse = 0.5F + 0.12F * std::sin(shot.time * 3);
    shot.stage.canvas.ring({officer.at, Vec2(sentry_reach), 0.05F, 0.9F}, faded(blue, pulse));
}

} // namespace

void draw_patrol_paths(const Shot& shot) {
    constexpr float pitch = 0.5F;
    for (const Patrol& patrol : shot.floor.patrols) {
        const std::size_t legs = patrol.points.size() - (patrol.loops ? 0 : 1);
        for (std::size_t i = 0; i < legs; ++i) {
            const Vec2 from = patrol.points[i];
            const Vec2 to = patrol.points[(i + 1) % patrol.points.size()];
            const int dots = std::max(floor_to_int(glm::distance(from, to) / pitch), 1);
            for (int dot = 0; dot <= dots; ++dot) {
                const Vec2 at =
                    glm::mix(from, to, static_cast<float>(dot) / static_cast<float>(dots));
                if (!shot.visible.contains(at)) continue;
                const float size = dot % dots == 0 ? 0.16F : 0.07F;
                shot.stage.blot(at, Vec2(size), faded(rgb(0xffe8b0), 0.4F));
            }
        }
    }
}

void draw_field(const Shot& shot, const Patrol& patrol, const Officer& officer) {
    constexpr std::size_t rays = 65;
    constexpr float line = 0.05F;
    const OfficerRules& rules = shot.setup.rules.officers;
    if (!officer.is_watchful() || !shot.visible.grown(rules.sight).contains(officer.at)) return;
    if (patrol.is_sentry) {
        draw_sentry_ring(shot, officer);
        return;
    }

    const Sight sight{rules, shot.floor, shot.visit};
    std::array<Rung, rays> bright{};
    std::array<Rung, rays> pale{};
    std::array<Rung, rays> rim{};
    for (std::size_t i = 0; i < rays; ++i) {
        const float part = static_cast<float>(i) / (rays - 1) - 0.5F;
        const Vec2 way = heading(officer.facing + part * rules.vision.radians());
        const Sightline seen = sight.along(officer.at, way);
        bright.at(i) = {officer.at, officer.at + way * seen.crouched};
        pale.at(i) = {bright.at(i).last, officer.at + way * seen.upright};
        rim.at(i) = {officer.at + way * std::max(seen.upright - 4 * line, 0.0F), pale.at(i).last};
    }

    // Tinted as well as lit, it shows on a white floor as it does on a dark one.
    Canvas& canvas = shot.stage.canvas;
    const Rgb colour = colour_of(officer);
    canvas.strip(bright, faded(colour, 0.62F), faded(colour, 0.36F));
    canvas.strip(pale, faded(colour, 0.13F), faded(colour, 0.13F));
    canvas.strip(rim, faded(colour, 0), faded(colour, 0.5F));
    for (const Rung& edge : {pale.front(), pale.back()}) {
        canvas.ribbon(std::array{Knot{officer.at, line, faded(colour, 0.9F)},
                                 Knot{edge.last, line, faded(colour, 0.5F)}},
                      Blend::normal);
    }
}

} // namespace gloam::campus

#include "games/possess/screen/areas.hpp"

namespace gloam::possess {
namespace {

constexpr std::size_t most_area_steps = 64;

float sweep_of(const Area& area) {
    return area.form == Form::circle ? full_turn : area.arc.radians();
}

std::size_t steps_across(const Area& area) {
    if (area.form == Form::line) return 1;
    const float steps = sweep_of(area) * (3 + 1.5F * area.reach);
    return std::clamp<std::size_t>(static_cast<std::size_t>(steps), 4, most_area_steps);
}

// `across` runs from 0 at one side to 1 at the other.
Vec2 point_in(const Area& area, float across, float depth) {
    if (area.form == Form::line) {
        const Vec2 offset{area.reach * depth, area.width * (across - 0.5F)};
        return area.at + rotated(offset, heading(area.facing));
    }
    const float radius = area.form == Form::ring
                             ? std::max(0.0F, area.reach + area.width * (depth - 0.5F))
                             : area.reach * depth;
    return area.at + heading(area.facing + sweep_of(area) * (across - 0.5F)) * radius;
}

// Arrowheads along the way that a missile will fly, which light up in turn.
void draw_arrowheads(const Shot& shot, const Telegraph& aim, Vec2 way) {
    constexpr float spacing = 0.7F;
    constexpr Vec2 barb{-0.22F, 0.2F};
    const Area& area = aim.area;
    const int count = static_cast<int>(area.reach / spacing);
    for (int i = 1; i <= count; ++i) {
        const float part = static_cast<float>(i) / static_cast<float>(count);
        const bool lit = part <= aim.progress;
        const Rgba colour = faded(
            lit ? glm::mix(hue::danger, hue::pale_danger, 0.45F) : hue::danger, 1 - 0.35F * part);
        const Vec2 tip = area.at + way * (static_cast<float>(i) * spacing);
        for (const float side : {-1.0F, 1.0F}) {
            draw_streak(shot.stage.canvas, {tip, 0.12F, colour},
                        {tip + rotated(barb * Vec2(1, side), way), 0.08F, colour}, Blend::normal);
        }
    }
}

void draw_aim(const Shot& shot, const Telegraph& aim) {
    constexpr float between_rays = 0.45F; // radians
    const Area& area = aim.area;
    if (area.form == Form::line) {
        draw_arrowheads(shot, aim, heading(area.facing));
        return;
    }
    fill_area(shot.stage.canvas, area, {0, 1}, faded(hue::danger, 0.1F + 0.3F * aim.progress),
              faded(hue::danger, 0.05F));
    const int gaps = std::max(2, static_cast<int>(sweep_of(area) / between_rays));
    for (int i = 0; i <= gaps; ++i) {
        const float across = static_cast<float>(i) / static_cast<float>(gaps) - 0.5F;
        draw_arrowheads(shot, aim, heading(area.facing + sweep_of(area) * across));
    }
}

void draw_warning(const Shot& shot, const Telegraph& warning) {
    constexpr Rgb shade = rgb(0x500818);
    Canvas& canvas = shot.stage.canvas;
    const Area& area = warning.area;
    const float filled = saturate(warning.progress);
    const Rgb edge = glm::mix(hue::danger, hue::pale_danger, smooth(0.7F, 1, filled));
    fill_area(canvas, area, {0, 1}, faded(shade, 0.3F), faded(shade, 0.42F));
    fill_area(canvas, area, {0, filled}, faded(hue::danger, 0.2F), faded(hue::danger, 0.55F));
    trace_depth(canvas, area, filled, 0.06F, faded(hue::pale_danger, 0.8F));
    outline_area(canvas, area, 0.075F, opaque(edge));
}

} // namespace

void fill_area(Canvas& canvas, const Area& area, Vec2 depths, Rgba first, Rgba last, Blend blend) {
    std::array<Rung, most_area_steps + 1> rungs;
    const std::size_t steps = steps_across(area);
    for (std::size_t i = 0; i <= steps; ++i) {
        const float across = static_cast<float>(i) / static_cast<float>(steps);
        rungs.at(i) = {point_in(area, across, depths.x), point_in(area, across, depths.y)};
    }
    canvas.strip(std::span(rungs).first(steps + 1), first, last, blend);
}

void trace_depth(Canvas& canvas, const Area& area, float depth, float half_width, Rgba colour,
                 Blend blend) {
    std::array<Knot, most_area_steps + 1> knots;
    const std::size_t steps = steps_across(area);
    for (std::size_t i = 0; i <= steps; ++i) {
        const float across = static_cast<float>(i) / static_cast<float>(steps);
        knots.at(i) = {point_in(area, across, depth), half_width, colour};
    }
    canvas.ribbon(std::span(knots).first(steps + 1), blend);
}

void outline_area(Canvas& canvas, const Area& area, float half_width, Rgba colour) {
    trace_depth(canvas, area, 1, half_width, colour);
    if (area.form == Form::line || area.form == Form::ring)
        trace_depth(canvas, area, 0, half_width, colour);
    if (area.form != Form::line && sweep_of(area) >= full_turn - 0.01F) return;
    for (const float side : {0.0F, 1.0F}) {
        draw_streak(canvas, {point_in(area, side, 0), half_width, colour},
                    {point_in(area, side, 1), half_width, colour}, Blend::normal);
    }
}

void draw_streak(Canvas& canvas, const Knot& from, const Knot& to, Blend blend) {
    canvas.ribbon(std::array{from, to}, blend);
}

void draw_telegraphs(const Shot& shot) {
    for (const Telegraph& telegraph : shot.view.telegraphs) {
        if (telegraph.hers && !telegraph.is_aim)
            outline_area(shot.stage.canvas, telegraph.area, 0.05F, faded(hue::soul, 0.55F));
    }
    for (const Telegraph& telegraph : shot.view.telegraphs) {
        if (!telegraph.hers) (telegraph.is_aim ? draw_aim : draw_warning)(shot, telegraph);
    }
}

void draw_telegraph_edges(const Shot& shot) {
    for (const Telegraph& telegraph : shot.view.telegraphs) {
        if (telegraph.hers || telegraph.is_aim) continue;
        outline_area(shot.stage.canvas, telegraph.area, 0.055F,
                     faded(hue::danger, 0.4F + 0.4F * saturate(telegraph.progress)));
    }
}

} // namespace gloam::possess

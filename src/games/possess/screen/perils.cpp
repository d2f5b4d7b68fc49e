#include "games/possess/screen/perils.hpp"

#include "games/possess/screen/areas.hpp"

namespace gloam::possess {
namespace {

// A hazard's ground at this frame's moment.
Area area_now(const Shot& shot, const HazardSeen& hazard) {
    Area area = hazard.area;
    if (!hazard.sprung) return area;
    area.reach -= hazard.growth * shot.lag();
    area.facing -= hazard.spin * shot.lag();
    return area;
}

// It can harm until its very end, so it fades only at the last.
float strength_of(const HazardSeen& hazard) {
    return 0.3F + 0.7F * smooth(1, 0.9F, hazard.progress);
}

void draw_floor_sigil(const Shot& shot, Vec2 at, float radius, float angle, Rgba colour) {
    shot.stage.canvas.draw(shot.sprite("sigil", 2),
                           {.at = at, .scale = Vec2(radius), .angle = angle, .tint = colour});
}

void draw_hazard_on_ground(const Shot& shot, const HazardSeen& hazard) {
    const Area& area = hazard.area;
    if (hazard.kind == HazardKind::sigil) {
        draw_floor_sigil(shot, area.at, area.reach, shot.time, opaque(hue::sorcery));
    } else if (hazard.kind == HazardKind::venom && hazard.sprung) {
        const float spread = smooth(-0.03F, 0.04F, hazard.progress);
        shot.stage.canvas.draw(shot.sprite("venom", 2),
                               {.at = area.at,
                                .scale = Vec2(area.reach * spread),
                                .angle = static_cast<float>(hazard.tag) + 0.15F * shot.time,
                                .tint = faded(white, strength_of(hazard))});
    }
}

void queue_roots(Shot& shot, const HazardSeen& hazard) {
    constexpr float golden_angle = 2.4F;
    const int count = 3 + static_cast<int>(4 * squared(hazard.area.reach));
    const float risen = smooth(-0.1F, 0.12F, hazard.progress) * smooth(1, 0.75F, hazard.progress);
    for (int i = 0; i < count; ++i) {
        const auto place = static_cast<float>(i);
        const float outward = 0.9F * std::sqrt((place + 0.5F) / static_cast<float>(count));
        const Vec2 at =
            hazard.area.at + heading(place * golden_angle) * hazard.area.reach * outward;
        const float size = 0.7F + 0.4F * speckle({i, hazard.tag});
        const Placement placement{.at = at,
                                  .scale = Vec2(i % 2 == 0 ? 1 : -1, risen) * size,
                                  .tint = opaque(hazard.hers ? hue::pale_soul : white)};
        shot.upright.add(
            at.y, [&shot, placement] { shot.stage.canvas.draw(shot.sprite("roots"), placement); });
    }
}

// A stone drops, and a gob of venom is lobbed, in the last of the warning.
void draw_falling(const Shot& shot, const HazardSeen& hazard) {
    constexpr float begins = 0.65F;
    constexpr float from_height = 7;
    if (hazard.sprung || hazard.progress < begins) return;
    const float fallen = (hazard.progress - begins) / (1 - begins);
    const bool is_stone = hazard.kind == HazardKind::stones;
    shot.stage.canvas.draw(shot.sprite(is_stone ? "stone" : "venom"),
                           {.at = hazard.area.at - Vec2(0, from_height * (1 - squared(fallen))),
                            .scale = is_stone ? Vec2(1.1F) : Vec2(0.25F, 0.36F),
                            .tint = faded(white, smooth(0, 0.3F, fallen))});
}

void draw_beam(const Shot& shot, const Area& area, float strength) {
    Canvas& canvas = shot.stage.canvas;
    const Vec2 way = heading(area.facing);
    const Vec2 end = area.at + way * area.reach;
    const float width = area.width * (1 + 0.12F * shot.stage.flicker(shot.time * 3, area.facing));
    const Rgba body = faded(hue::sorcery, 0.55F * strength);
    const Rgba glow = faded(hue::sorcery, 0.7F * strength);
    const Rgba core = faded(white, strength);
    const auto shaft = [&](float half_width, Rgba colour) {
        canvas.ribbon(std::array{Knot{area.at - way * 0.5F, 0, colour},
                                 Knot{area.at + way * 0.3F, half_width, colour},
                                 Knot{end, half_width, colour}, Knot{end + way * 0.6F, 0, colour}});
    };
    fill_area(canvas, area, {0, 1}, faded(body, 0.2F), body);
    shaft(1.3F * width, glow);
    shaft(0.3F * width, core);
    for (const Vec2 tip : {area.at, end}) shot.stage.glow(tip, Vec2(1.2F + width), glow);
}

void draw_wave(const Shot& shot, const Area& area, Rgb colour, float strength) {
    Canvas& canvas = shot.stage.canvas;
    fill_area(canvas, area, {-1, 0}, faded(colour, 0), faded(colour, 0.25F * strength));
    fill_area(canvas, area, {0, 1}, faded(colour, 0.45F * strength),
              faded(colour, 0.9F * strength));
    outline_area(canvas, area, 0.06F, faded(colour, strength));
    trace_depth(canvas, area, 0.85F, 0.13F, faded(white, strength));
}

void draw_hazard_in_air(const Shot& shot, const HazardSeen& hazard) {
    if (hazard.kind == HazardKind::stones || hazard.kind == HazardKind::venom)
        draw_falling(shot, hazard);
    if (!hazard.sprung) return;
    const Area area = area_now(shot, hazard);
    const float strength = strength_of(hazard);
    if (hazard.kind == HazardKind::beam) draw_beam(shot, area, strength);
    if (hazard.kind == HazardKind::halo) draw_wave(shot, area, hue::sorcery, strength);
    if (hazard.kind == HazardKind::shockwave) draw_wave(shot, area, rgb(0xff8040), strength);
}

Vec2 place_of_missile(const Shot& shot, const MissileSeen& missile) {
    return missile.at - missile.velocity * shot.lag();
}

void draw_missiles(const Shot& shot) {
    constexpr float tail_seconds = 0.11F;
    const auto& missiles = shot.view.missiles;
    for (const MissileSeen& missile : missiles) {
        const Vec2 at = place_of_missile(shot, missile) + waist_high;
        const Rgb colour = hue::of_side(missile.hers);
        draw_streak(shot.stage.canvas,
                    {at - missile.velocity * tail_seconds, 0.05F, faded(colour, 0)},
                    {at, missile.radius + 0.12F, faded(colour, 0.9F)});
    }
    for (const MissileSeen& missile : missiles) {
        shot.stage.glow(place_of_missile(shot, missile) + waist_high, Vec2(0.5F + missile.radius),
                        faded(hue::of_side(missile.hers), 0.7F));
    }
    for (const MissileSeen& missile : missiles) {
        const bool spins = missile.kind == MissileKind::key || missile.kind == MissileKind::web;
        shot.stage.canvas.draw(
            shot.sprite(name_of(missile.kind)),
            {.at = place_of_missile(shot, missile) + waist_high,
             .scale = Vec2(0.6F + missile.radius),
             .angle = angle_of(missile.velocity) + (spins ? shot.time * 11 : 0)});
    }
}

} // namespace

Rgb colour_of(MissileKind kind) {
    constexpr Each<MissileKind, Rgb> colours{
        {rgb(0xff9080), hue::ward, hue::ward, hue::treasure, white, hue::sorcery}};
    return colours[kind];
}

void draw_perils_on_ground(const Shot& shot) {
    constexpr Rgb summoning = rgb(0xc090ff);
    for (const HazardSeen& hazard : shot.view.hazards) draw_hazard_on_ground(shot, hazard);
    for (const ArrivalSeen& arrival : shot.view.arrivals) {
        if (arrival.is_egg) continue;
        const float radius = shot.rules.kinds[arrival.kind].radius + 0.4F;
        shot.stage.blot(arrival.at, Vec2(radius * 1.3F), faded(ink, arrival.progress));
        draw_floor_sigil(shot, arrival.at, radius * smooth(-0.2F, 0.3F, arrival.progress),
                         -3 * arrival.progress, opaque(summoning));
    }
    for (const MissileSeen& missile : shot.view.missiles) {
        shot.stage.blot(place_of_missile(shot, missile), Vec2(1, 0.6F) * (missile.radius + 0.12F),
                        faded(ink, 0.6F));
    }
    for (const Vec2 drop : shot.view.drops)
        draw_floor_sigil(shot, drop, 0.7F, shot.time * 0.6F, faded(hue::treasure, 0.8F));
}

void queue_perils(Shot& shot) {
    const auto stand = [&](float depth, std::string_view art, const Placement& placement) {
        shot.upright.add(depth, [&shot, art, placement] {
            shot.stage.canvas.draw(shot.sprite(art), placement);
        });
    };
    for (const HazardSeen& hazard : shot.view.hazards) {
        if (hazard.kind == HazardKind::roots && hazard.sprung) queue_roots(shot, hazard);
    }
    for (const ArrivalSeen& arrival : shot.view.arrivals) {
        if (!arrival.is_egg) continue;
        stand(arrival.at.y, "egg",
              {.at = arrival.at,
               .scale = Vec2(0.7F + 0.4F * arrival.progress),
               .angle = 0.2F * arrival.progress * std::sin(shot.time * 22)});
    }
    for (const Vec2 drop : shot.view.drops) {
        stand(drop.y, "offer",
              {.at = drop - Vec2(0, 0.25F + 0.1F * std::sin(shot.time * 3)),
               .scale = Vec2(0.9F),
               .angle = 0.1F * std::sin(shot.time * 2)});
    }
}

void draw_perils_in_air(const Shot& shot) {
    for (const Vec2 drop : shot.view.drops) {
        draw_streak(shot.stage.canvas, {drop, 0.6F, faded(hue::treasure, 0.4F)},
                    {drop - Vec2(0, 3.5F), 0.35F, faded(hue::treasure, 0)});
        shot.stage.glow(drop + waist_high, Vec2(1.3F), faded(hue::treasure, 0.35F));
    }
    for (const HazardSeen& hazard : shot.view.hazards) draw_hazard_in_air(shot, hazard);
    draw_missiles(shot);
}

} // namespace gloam::possess

#include "games/possess/screen/marks.hpp"

#include "games/possess/screen/areas.hpp"

namespace gloam::possess {
namespace {

constexpr Vec2 marked_bar{1.5F, 0.2F};

Vec2 top_of(const Shot& shot, const Actor& actor) {
    const float height = Troupe::shipped().role(actor.now.kind).height + actor.now.height;
    return actor.place(shot.between) - Vec2(0, height);
}

const Actor* marked_actor(const View& view, const Ensemble& cast) {
    return view.possession.marked ? cast.find(*view.possession.marked) : nullptr;
}

// Her eyes are on the fight, so the draining pool is shown at her feet too.
void draw_her_ring(const Shot& shot, const Actor& her) {
    constexpr Each<Decay, Rgb> colours{{hue::soul, rgb(0xf0e060), rgb(0xff8858)}};
    Canvas& canvas = shot.stage.canvas;
    const Vec2 feet = her.place(shot.between);
    const float part = saturate(shot.view.clock.draining().part());
    const float radius = her.now.radius + 0.32F;
    Area ring{.form = Form::ring, .at = feet, .facing = pi / 2, .reach = radius};
    trace_depth(canvas, ring, 0, 0.13F, faded(ink, 0.7F));
    ring.arc = Degrees{360 * part};
    trace_depth(canvas, ring, 0, 0.08F, opaque(colours[her.now.decay]));

    const Vec2 way = heading(her.now.facing);
    const Vec2 tip = feet + way * (radius + 0.42F);
    const Vec2 notch = tip - way * 0.2F;
    const Vec2 barb = right_of(way) * 0.17F;
    const Vec2 base = tip - way * 0.3F;
    canvas.strip(std::array{Rung{base - barb, base - barb}, Rung{tip, notch},
                            Rung{base + barb, base + barb}},
                 opaque(hue::pale_soul), faded(hue::soul, 0.8F));
}

void draw_reach(const Shot& shot, Vec2 feet) {
    constexpr int dashes = 40;
    for (int i = 0; i < dashes; ++i) {
        const float angle = full_turn * static_cast<float>(i) / dashes + shot.time * 0.05F;
        const auto knot = [&](float at) {
            return Knot{feet + heading(at) * shot.view.possession.reach, 0.045F,
                        faded(hue::soul, 0.3F)};
        };
        draw_streak(shot.stage.canvas, knot(angle), knot(angle + 0.05F), Blend::normal);
    }
}

void draw_health(const Shot& shot, const Actor& actor, Vec2 size, Rgb colour) {
    constexpr float border = 0.04F;
    Canvas& canvas = shot.stage.canvas;
    const Rect bar = Rect::around(top_of(shot, actor) - Vec2(0, 0.1F), size);
    const auto upto = [&](float part) { return Rect::at(bar.min, size * Vec2(saturate(part), 1)); };
    canvas.fill(bar.grown(border), faded(ink, 0.9F));
    canvas.fill(upto(actor.shown_health), opaque(white));
    canvas.fill(upto(actor.now.pool.part()), opaque(colour), opaque(colour * 0.65F));
    for (const float stage : {shot.rules.health.worn_at, shot.rules.health.failing_at})
        canvas.fill(Rect::at({upto(stage).max.x, bar.min.y}, {0.025F, size.y}), faded(ink, 0.7F));
}

bool shows_health(const Actor& actor) {
    const Figure& figure = actor.now;
    return actor.present && !figure.is_her && !figure.vanished && !is_boss(figure.kind) &&
           (figure.pool.part() < 1 || figure.spent);
}

void draw_status(const Shot& shot, const Actor& actor) {
    constexpr int stars = 3;
    const Figure& figure = actor.now;
    const Vec2 top = top_of(shot, actor);
    if (figure.spent && shows_health(actor))
        shot.stage.canvas.draw(shot.sprite("spent"), {.at = top - Vec2(0.68F, 0.1F)});
    if (!figure.stunned && !figure.slumped) return;
    for (int i = 0; i < stars; ++i) {
        const float angle = shot.time * 5 + full_turn * static_cast<float>(i) / stars;
        shot.stage.canvas.draw(shot.sprite("star"),
                               {.at = top + Vec2(0, 0.3F) + heading(angle) * Vec2(0.42F, 0.13F),
                                .scale = Vec2(0.75F + 0.15F * std::sin(angle)),
                                .angle = angle});
    }
}

void draw_raised_shield(const Shot& shot, const Actor& actor) {
    const float half = shot.rules.combat.shield_arc.half_radians();
    shot.stage.canvas.ring({.centre = actor.place(shot.between) + waist_high,
                            .radii = Vec2(actor.now.radius + 0.45F),
                            .outer_fade = 0.04F,
                            .inner_fade = 0.28F,
                            .from = actor.now.facing - half,
                            .to = actor.now.facing + half},
                           faded(hue::ward, 0.8F * actor.guard));
}

void draw_ward(const Shot& shot, const Actor& her) {
    const Vec2 feet = her.place(shot.between);
    const Vec2 top = top_of(shot, her);
    const float radius = (feet.y - top.y) * 0.68F + 0.03F * std::sin(shot.time * 4);
    const Ring bubble{glm::mix(feet, top, 0.5F), Vec2(radius), 0.04F, 0.4F};
    shot.stage.canvas.ring(bubble, faded(hue::ward, 0.75F));
}

// Her soul arcs from body to body, and takes her hat with it.
void draw_leap(const Shot& shot, const Actor& her, const Actor& host) {
    constexpr std::size_t knots = 16;
    const Vec2 from = top_of(shot, her) + Vec2(0, 0.6F);
    const Vec2 to = top_of(shot, host) + Vec2(0, 0.4F);
    const auto along = [&](float part) {
        return glm::mix(from, to, part) - Vec2(0, 1.3F * std::sin(pi * part));
    };
    const float gone = saturate(her.reaching - shot.lag() / shot.rules.possession.cast.count());
    for (const auto& [width, colour] : {std::pair{0.34F, hue::soul}, {0.1F, hue::pale_soul}}) {
        std::array<Knot, knots> tail;
        for (std::size_t i = 0; i < knots; ++i) {
            const float part = static_cast<float>(i) / (knots - 1);
            tail.at(i) = {along(gone * part), width * (0.2F + part),
                          faded(colour, 0.2F + 0.7F * part)};
        }
        shot.stage.canvas.ribbon(tail);
    }
    const Vec2 at = along(gone);
    shot.stage.glow(at, Vec2(1.3F), faded(hue::soul, 0.6F));
    shot.stage.canvas.draw(shot.sprite("wisp"),
                           {.at = at, .angle = angle_of(along(gone + 0.01F) - at)});
    constexpr float hat_size = 0.55F;
    shot.stage.canvas.draw(hat_sprite(shot.stage.art, shot.art_scale * hat_size),
                           {.at = at - Vec2(0, 0.24F),
                            .scale = Vec2(to.x < from.x ? -hat_size : hat_size, hat_size),
                            .angle = to.x < from.x ? 0.3F : -0.3F});
}

} // namespace

void draw_ground_marks(const Shot& shot, const Ensemble& cast) {
    const View& view = shot.view;
    const Actor* her = cast.find(view.her().tag);
    if (her == nullptr || her->dead_for) return;
    const bool needs_a_host = !view.clock.host || her->now.decay == Decay::failing;
    if (needs_a_host && view.possession.charge >= 1 && view.figures.size() > 1)
        draw_reach(shot, her->place(shot.between));
    draw_her_ring(shot, *her);
    if (const Actor* marked = marked_actor(view, cast)) {
        shot.stage.canvas.draw(shot.sprite("sigil", 2),
                               {.at = marked->place(shot.between),
                                .scale = Vec2(marked->now.radius + 0.45F),
                                .angle = shot.time * 1.5F,
                                .tint = faded(hue::soul, view.possession.charge >= 1 ? 1 : 0.45F)});
    }
}

// Each sort of mark is drawn for all bodies at once, which keeps the batches few.
void draw_body_marks(const Shot& shot, const Ensemble& cast) {
    constexpr Vec2 plain_bar{0.95F, 0.1F};
    const Actor* her = cast.find(shot.view.her().tag);
    const Actor* marked = marked_actor(shot.view, cast);
    for (const Actor& actor : cast.actors()) {
        if (actor.present && actor.guard > 0.05F) draw_raised_shield(shot, actor);
    }
    if (her != nullptr && shot.view.clock.shield > 0) draw_ward(shot, *her);
    for (const Actor& actor : cast.actors()) {
        if (&actor == marked || !shows_health(actor)) continue;
        draw_health(shot, actor, plain_bar, actor.now.spent ? rgb(0xb0a0c0) : rgb(0xf05858));
    }
    for (const Actor& actor : cast.actors()) {
        if (actor.present && !actor.dead_for) draw_status(shot, actor);
    }
    if (marked == nullptr) return;
    draw_health(shot, *marked, marked_bar, hue::soul);
    if (her != nullptr && her->reaching > 0) {
        draw_leap(shot, *her, *marked);
    } else if (shot.view.possession.charge >= 1) {
        const float above = 0.82F + 0.07F * std::sin(shot.time * 7);
        shot.stage.canvas.draw(shot.sprite("pointer"),
                               {.at = top_of(shot, *marked) - Vec2(0, above)});
    }
}

void label_marked(const Shot& shot, const Ensemble& cast, const Projection& projection) {
    const Actor* marked = marked_actor(shot.view, cast);
    if (marked == nullptr || shot.view.possession.cast) return;
    const Figure& figure = marked->now;
    shot.stage.text.draw(fmt::format("{} {:.0f}", shot.rules.kinds[figure.kind].title,
                                     std::ceil(figure.pool.health)),
                         projection.to_screen(top_of(shot, *marked) - Vec2(0, 0.48F)),
                         {.size = 17, .colour = opaque(hue::pale_soul)});
}

Vec2 soul_place(const View& view, const Ensemble& cast, float between) {
    const Actor* her = cast.find(view.her().tag);
    if (her == nullptr) return view.her().at;
    const Actor* marked = marked_actor(view, cast);
    if (marked == nullptr) return her->place(between);
    return glm::mix(her->place(between), marked->place(between), smooth(0, 1, her->reaching));
}

} // namespace gloam::possess

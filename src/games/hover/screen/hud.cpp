#include "games/hover/screen/hud.hpp"

#include "core/text.hpp"
#include "games/hover/screen/hud_standings.hpp"

#include <fmt/core.h>

namespace gloam::hover {
namespace {

constexpr Vec2 clock_plate{112, 44};
constexpr Vec2 spell_plate{184, 38};
constexpr Vec2 corner_plate{118, 62};

int whole_seconds_in(Ticks time) {
    return static_cast<int>(
        std::chrono::ceil<std::chrono::seconds>(std::max(time, no_ticks)).count());
}

// In the last seconds it is larger, and throbs.
void draw_clock(Stage& stage, Vec2 top, Ticks left) {
    constexpr int urgent_from = 10;
    const int whole = whole_seconds_in(left);
    const bool is_urgent = whole <= urgent_from;
    const float throb = is_urgent ? squared(seconds(left) - std::floor(seconds(left))) : 0;
    const Vec2 at = top + Vec2(0, HudFrame::margin + clock_plate.y / 2);
    const Rect plate = Rect::around(at, clock_plate).grown(is_urgent ? 3 + 3 * throb : 0);
    draw_plate(stage, plate, is_urgent ? neon::pink : neon::cyan);
    if (is_urgent) {
        const float flash = stage.preferences.display.flashes ? throb : 0;
        stage.glow(at, clock_plate * Vec2(0.9F, 1.2F), faded(rgb(0xff2858), 0.6F + 0.4F * flash));
    }
    stage.text.draw(clock_text(whole), at, neon::letters(is_urgent ? 38 : 29));
}

// Something that she has for a while, with what is left of it as a number and a bar.
void draw_spell(Stage& stage, Vec2 at, std::string_view emblem, std::string_view title, Rgb colour,
                const Spell& spell, const View& view) {
    const Rect plate = Rect::around(at, spell_plate);
    const Rect bar{{plate.min.x + 38, plate.max.y - 10}, {plate.max.x - 14, plate.max.y - 6}};
    draw_plate(stage, plate, colour);
    draw_emblem(stage, emblem, 0.58F, {.at = {plate.min.x + 21, at.y}});
    stage.canvas.fill(bar, faded(colour, 0.2F));
    stage.canvas.fill(Rect::at(bar.min, bar.size() * Vec2(1 - spell.part_gone(view.now()), 1)),
                      opaque(colour));
    stage.text.draw(title, {bar.min.x, at.y - 4},
                    theme::no_wider(theme::aligned(neon::letters(17, colour), Align::left), 96));
    stage.text.draw(fmt::format("{} s", whole_seconds_in(spell.until - view.time)),
                    {bar.max.x + 3, at.y - 4}, theme::aligned(neon::letters(17), Align::right));
}

void draw_streak(Stage& stage, const HudFrame& frame, int streak, float swelling) {
    const Vec2 corner = frame.at({1, 1});
    const HudPiece piece = frame.piece(corner);
    const Rect plate = Rect::at(corner - HudFrame::margin - corner_plate, corner_plate);
    const Vec2 emblem = plate.min + Vec2(27, corner_plate.y / 2);
    const float heat = saturate(static_cast<float>(streak) / 6);
    const Rgb colour = streak > 0 ? neon::amber : neon::dim;
    draw_plate(stage, plate, streak > 0 ? neon::amber : neon::trim);
    draw_emblem(stage, "streak", 0.75F,
                {.at = emblem,
                 .scale = Vec2(1 + 0.6F * swelling),
                 .tint = faded(white, streak > 0 ? 1 : 0.3F)});
    if (streak > 0) stage.glow(emblem, {46, 46}, faded(neon::amber, 0.45F * (heat + swelling)));
    stage.text.draw("Streak", plate.min + Vec2(78, 16), neon::letters(17, colour));
    stage.text.draw(std::to_string(streak), plate.min + Vec2(78, 41),
                    theme::no_wider(neon::letters(30, streak > 0 ? neon::gold : neon::dim), 60));
}

void draw_score(Stage& stage, const HudFrame& frame, const std::string& name, Rgb colour,
                long points) {
    constexpr float widest = corner_plate.x - 20;
    const Vec2 corner = frame.at({0, 1});
    const HudPiece piece = frame.piece(corner);
    const Rect plate =
        Rect::at(corner + Vec2(HudFrame::margin, -HudFrame::margin - corner_plate.y), corner_plate);
    const Vec2 top{plate.centre().x, plate.min.y};
    draw_plate(stage, plate, colour);
    stage.text.draw(name, top + Vec2(0, 16),
                    theme::no_wider(neon::letters(17, glm::mix(colour, white, 0.3F)), widest));
    stage.text.draw(std::to_string(points), top + Vec2(0, 41),
                    theme::no_wider(neon::letters(30), widest));
}

// The first place that is clear of a plate, going back along `way` from `at`.
Vec2 clear_of(const Rect& plate, Vec2 at, Vec2 way) {
    if (!plate.contains(at)) return at;
    const Vec2 to_edge{way.x < 0 ? plate.max.x - at.x : at.x - plate.min.x, plate.max.y - at.y};
    const Vec2 back = to_edge / glm::max(glm::abs(way), 0.01F);
    return at - way * std::min(back.x, back.y);
}

// They stand on a rounded track that passes inside the top corners' `plates`. A nearer craft's is
// larger.
void draw_arrows(Stage& stage, const HudFrame& frame, const Setup& setup, const View& view,
                 const Camera& camera, std::span<const Standing> standings,
                 std::span<const Rect> plates) {
    constexpr float far_away = 30; // tiles beyond the edge
    const Rect seen = camera.visible();
    const Rect track{frame.area().min + Vec2(20, 72) * frame.size(),
                     frame.area().max - Vec2(20, 104) * frame.size()};
    for (const Standing& standing : standings) {
        const Vec2 place = view.craft[standing.seat].motion.at;
        if (standing.has_left || seen.contains(place)) continue;
        const Vec2 way = unit_or(camera.projection().to_screen(place) - track.centre(), {1, 0});
        const Vec2 share = glm::abs(way) / (track.size() / 2.0F);
        Vec2 at =
            track.centre() + way / std::cbrt(std::pow(share.x, 3.0F) + std::pow(share.y, 3.0F));
        for (const Rect& plate : plates) at = clear_of(plate.grown(14 * frame.size()), at, way);
        const float nearness = smooth(far_away, 0, glm::distance(place, seen.nearest(place)));
        const HudPiece piece = frame.piece(at);
        draw_emblem(stage, "pointer", 1.2F,
                    {.at = at,
                     .scale = Vec2(0.65F + 0.35F * nearness),
                     .angle = angle_of(way),
                     .tint = opaque(colour_of(setup, standing.seat))});
        if (standing.leads()) draw_icon(stage, "common/art/crown", at - way * 22.0F, 0.8F);
    }
}

// The edges of her part of the screen redden.
void draw_hurt(Stage& stage, const Rect& area, float strength) {
    const Rgba edge = faded(rgb(0xff2858), 0.4F * strength);
    const Rgba clear = faded(Rgb(edge), 0);
    const Vec2 side{area.size().x / 10, area.size().y};
    stage.canvas.fill(Rect::at(area.min, side), edge, clear, true);
    stage.canvas.fill(Rect::at(area.max - side, side), clear, edge, true);
}

} // namespace

Hud::Hud(const Setup& setup, const View& first, std::optional<Seat> seat, const Rect& area)
    : setup_(&setup), seat_(seat), area_(area), minimap_(setup),
      points_(seat ? first.craft[*seat].points : 0), points_shown_(static_cast<float>(points_)) {}

void Hud::take(const View& view) {
    for (const Event& event : view.events) {
        const auto* const hit = std::get_if<Hit>(&event);
        if (hit == nullptr) continue;
        if (auto notice = notice_of(*setup_, *hit, seat_)) notices_.add(std::move(*notice));
        if (seat_ == hit->by) streak_swelling_ = 1;
        if (seat_ == hit->target) hurt_ = 1;
    }
    if (seat_) points_ = view.craft[*seat_].points;
}

void Hud::answer(const View& view, const Input& input) {
    if (seat_) dials_.answer(view.craft[*seat_], input, view.time, setup_->rules);
}

void Hud::advance(Seconds elapsed) {
    constexpr Seconds settling{0.4F};
    dials_.advance(elapsed);
    notices_.advance(elapsed);
    points_shown_ = eased(points_shown_, static_cast<float>(points_), elapsed, settling);
    streak_swelling_ = approach(streak_swelling_, 0, elapsed / settling);
    hurt_ = approach(hurt_, 0, elapsed / settling);
}

void Hud::draw(Stage& stage, const View& view, const Camera& camera,
               const std::optional<AbilityControls>& controls) const {
    constexpr float gap = 7;
    const HudFrame frame(stage, area_);
    const auto standings = standings_of(view.craft);
    if (hurt_ > 0 && stage.preferences.display.flashes) draw_hurt(stage, camera.area(), hurt_);
    const std::array plates{draw_standings(stage, frame, *setup_, standings, seat_),
                            minimap_.draw(stage, frame, view, seat_, camera.visible())};
    draw_arrows(stage, frame, *setup_, view, camera, standings, plates);

    float below = HudFrame::margin + clock_plate.y + gap;
    {
        const Vec2 top = frame.at({0.5F, 0});
        const HudPiece piece = frame.piece(top);
        draw_clock(stage, top, ticks(setup_->rules.round.length) - view.time);
        if (seat_ && view.craft[*seat_].boost.is_on(view.time)) {
            draw_spell(stage, top + Vec2(0, below + spell_plate.y / 2), "boost", "Speed boost",
                       neon::volt, view.craft[*seat_].boost, view);
            below += spell_plate.y + gap / 2;
        }
    }
    notices_.draw(stage, frame, below);
    if (!seat_) return;
    dials_.draw(stage, frame, view.craft[*seat_], view.time, setup_->rules, controls);
    draw_own(stage, frame, view, view.craft[*seat_]);
}

void Hud::draw_own(Stage& stage, const HudFrame& frame, const View& view,
                   const Craft& craft) const {
    constexpr Vec2 to_immunity{0, -112};
    draw_score(stage, frame, setup_->seats[craft.seat].name, colour_of(*setup_, craft.seat),
               std::lround(points_shown_));
    draw_streak(stage, frame, craft.streak, streak_swelling_);
    if (!craft.immunity.is_on(view.time)) return;
    const Vec2 foot = frame.at({0.5F, 1});
    const HudPiece piece = frame.piece(foot);
    draw_spell(stage, foot + to_immunity, "shield", "Immune", neon::cyan, craft.immunity, view);
}

void Hud::draw_summary(Stage& stage, const View& view, const Camera& camera) const {
    constexpr Vec2 to_clock{100, -80};
    const HudFrame frame(stage, area_);
    for (const Craft& craft : view.craft) {
        if (craft.has_left) continue;
        stage.canvas.ring({camera.projection().to_screen(craft.motion.at), {10, 10}, 1.5F, 4},
                          opaque(colour_of(*setup_, craft.seat)), Blend::normal);
    }
    draw_standings(stage, frame, *setup_, standings_of(view.craft), std::nullopt);
    const Vec2 corner = frame.at({0, 1});
    const HudPiece piece = frame.piece(corner);
    draw_clock(stage, corner + to_clock, ticks(setup_->rules.round.length) - view.time);
}

Rect Hud::beside_summary(Stage& stage) const {
    const float taken = (standings_width + HudFrame::margin) * HudFrame(stage, area_).size();
    return Rect{area_.min + Vec2(taken, 0), area_.max}.grown(-HudFrame::margin);
}

} // namespace gloam::hover

#include "games/hover/screen/hud_notices.hpp"

#include <fmt/core.h>

namespace gloam::hover {
namespace {

constexpr Seconds notice_shown{3.5F};
constexpr std::size_t most_notices = 3;

std::string_view name_of_weapon(Weapon weapon) {
    return names_of(weapon).at(static_cast<std::size_t>(weapon));
}

// What is left of a gain, once the rest is counted, came from her own streak.
std::string reasons_for_gain(const HitRules& rules, const Hit& hit, bool is_hers) {
    const int first_blood = hit.first_blood ? rules.first_blood : 0;
    const auto ended = std::int64_t{rules.gain_victims_streak} * hit.streak_ended;
    const auto own_streak = hit.gained - rules.gain - first_blood - ended;
    std::string why;
    const auto add = [&](std::string_view reason) {
        why += fmt::format("{}{}", why.empty() ? "" : "  ·  ", reason);
    };
    if (hit.first_blood) add(fmt::format("First blood +{}", first_blood));
    if (own_streak > 0) add(fmt::format("{} +{}", is_hers ? "Your streak" : "Streak", own_streak));
    if (hit.streak_ended > 0) add(fmt::format("Streak broken +{}", ended));
    if (hit.boosted && !hit.first_blood) add("Hit the leader");
    return why;
}

// Gives the height that it takes.
float draw_hit_notice(Stage& stage, const HitNotice& notice, Vec2 top, float alpha, float widest) {
    constexpr float line = 34;
    constexpr float reason_line = 20;
    constexpr float emblem_room = 32;
    constexpr float gap = 9;
    constexpr float padding = 30;
    const Rgb colour = notice.is_loss ? neon::pink : neon::volt;
    const TextStyle big = theme::aligned(neon::letters(26, colour, alpha), Align::left);
    const TextStyle plain =
        theme::no_wider(theme::aligned(neon::letters(18, neon::text, alpha), Align::left), 230);
    const TextStyle small = theme::no_wider(neon::letters(17, neon::gold, alpha), widest - padding);
    const float points_width = stage.text.width(notice.points, big) + gap;
    const float width = emblem_room + points_width + stage.text.width(notice.what, plain);
    const Vec2 size{std::max(width, stage.text.width(notice.why, small)) + padding,
                    line + (notice.why.empty() ? 0 : reason_line) + 2};
    draw_plate(stage, Rect::at(top - Vec2(size.x / 2, 0), size), colour, 0.85F * alpha);
    const Vec2 pen = top + Vec2(emblem_room - width / 2, line / 2 + 1);
    draw_emblem(stage, name_of_weapon(notice.with), 0.52F,
                {.at = pen - Vec2(emblem_room / 2 + 2, 0), .tint = faded(white, alpha)});
    stage.text.draw(notice.points, pen, big);
    stage.text.draw(notice.what, pen + Vec2(points_width, 1), plain);
    stage.text.draw(notice.why, top + Vec2(0, line + reason_line / 2 - 3), small);
    return size.y;
}

} // namespace

std::optional<HitNotice> notice_of(const Setup& setup, const Hit& hit, std::optional<Seat> seat) {
    const std::string& attacker = setup.seats[hit.by].name;
    const std::string& victim = setup.seats[hit.target].name;
    if (seat == hit.target) {
        return HitNotice{
            hit.with, true, hit.lost > 0 ? fmt::format("−{}", hit.lost) : "0",
            fmt::format("{}’s {}", attacker, name_of_weapon(hit.with)),
            hit.streak_ended > 0 ? fmt::format("Your streak of {} ended", hit.streak_ended) : ""};
    }
    if (seat && *seat != hit.by) return std::nullopt;
    return HitNotice{hit.with, false, fmt::format("+{}", hit.gained),
                     fmt::format("{} hit {}", seat ? "You" : attacker, victim),
                     reasons_for_gain(setup.rules.hits, hit, seat.has_value())};
}

void HitNotices::add(HitNotice notice) {
    if (shown_.size() == most_notices) shown_.pop_back();
    shown_.insert(shown_.begin(), {std::move(notice)});
}

void HitNotices::advance(Seconds elapsed) {
    for (Shown& one : shown_) one.age += elapsed;
    std::erase_if(shown_, [](const Shown& one) { return one.age >= notice_shown; });
}

// Older ones give way before they would reach her craft, in the middle, and so do the reasons.
void HitNotices::draw(Stage& stage, const HudFrame& frame, float below) const {
    constexpr float clear_of_middle = 90;
    constexpr float room_for_reasons = 80;
    constexpr float arriving = 0.15F;
    constexpr float leaving = 0.4F;
    const Vec2 top = frame.at({0.5F, 0});
    const HudPiece piece = frame.piece(top);
    for (auto [notice, age] : shown_) {
        if (below > frame.room().y / 2 - room_for_reasons) notice.why.clear();
        const float arrived = smooth(-arriving / 2, arriving, age.count());
        const float alpha = arrived * smooth(0, leaving, (notice_shown - age).count());
        const Vec2 at = top + Vec2(0, below - 10 * (1 - arrived));
        below += draw_hit_notice(stage, notice, at, alpha, frame.room().x) + 3;
        if (below > frame.room().y / 2 - clear_of_middle) break;
    }
}

} // namespace gloam::hover

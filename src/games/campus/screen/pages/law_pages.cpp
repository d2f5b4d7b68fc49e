// Court, and jail.

#include "games/campus/screen/pages/page.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

constexpr Rect law_panel{{150, 520}, {1130, 704}};

Rect law_button(float x) { return Rect::around({x, 664}, {400, 46}); }

void draw_law_words(const Page& page, std::string_view name, std::string_view words) {
    draw_speech_panel(page.stage, law_panel, name);
    TextStyle style = theme::coloured(theme::body, theme::bright);
    style.size = 23;
    draw_words(page, words, {law_panel.min + Vec2(40, 34), law_panel.max - Vec2(40, 0)}, style);
}

} // namespace

PageButtons buttons_of(const Page& page, const InCourt& court) {
    if (court.has_paid) return {{{law_button(640), "Back to where you were"}}};
    const CourtRules& rules = page.setup.rules.court;
    const int coins = page.progress.bag.counts[Item::coin];
    const bool can_pay = coins >= rules.fine;
    return {{{law_button(428), fmt::format("Pay the fine of {} (you have {})", rules.fine, coins),
              InCourt::pay, can_pay, "campus/art/items/coin"},
             {law_button(852), rules.strict ? "Go to jail, for good" : "Go to jail",
              InCourt::refuse, true, "campus/art/hud/padlock"}}};
}

void draw_page(const Page& page, const InCourt& court) {
    Stage& stage = page.stage;
    const std::string_view words =
        page.remark(Speaker::judge, court.has_paid ? Remark::fined : Remark::charge);
    draw_portrait(stage,
                  {Speaker::judge, court.has_paid ? Mood::pleased : Mood::angry, page.time,
                   page.is_talking(words)},
                  Rect::around({640, 196}, Vec2(320)));
    draw_icon(stage, "campus/art/sets/judges_bench", {640, 530}, 3);
    const auto dock = [](float x) { return Rect::around({x, law_panel.min.y - 142}, Vec2(300)); };
    draw_portrait(stage, {page.her(), court.has_paid ? Mood::calm : Mood::worried, page.time},
                  dock(270));
    draw_portrait(stage,
                  {speaker_of(court.accuser), court.has_paid ? Mood::doubtful : Mood::pleased,
                   page.time, false, true},
                  dock(1010));
    draw_law_words(page, characters()[Speaker::judge].title, words);
}

PageButtons buttons_of(const Page& page, const InJail& /*jail*/) {
    if (page.setup.rules.court.strict) return {{{law_button(640), "Serve your time"}}};
    if (page.setup.is_try_out()) return {{{law_button(640), "Try again", InJail::try_again}}};
    return {{{law_button(428), "Try this building again", InJail::try_again},
             {law_button(852), "Back to the campus", InJail::to_campus}}};
}

void draw_page(const Page& page, const InJail& /*jail*/) {
    constexpr float bar_pitch = 160;
    constexpr float slamming = 0.3F; // seconds
    Stage& stage = page.stage;
    draw_portrait(stage, {page.her(), Mood::worried, page.time},
                  Rect::around({640, law_panel.min.y - 182}, Vec2(380)));
    const float raised = screen_size.y * squared(smooth(slamming, 0, page.time));
    for (int i = 0; i <= 8; ++i) {
        draw_icon(stage, "campus/art/sets/jail_bars", {bar_pitch * static_cast<float>(i), -raised},
                  2);
    }
    draw_panel(stage, Rect::around({640, 62}, {380, 84}));
    stage.text.draw("Game over", {640, 60}, theme::coloured(theme::title, theme::alarm));
    draw_law_words(page, characters()[Speaker::judge].title,
                   page.remark(Speaker::judge, Remark::jailed));
}

} // namespace gloam::campus

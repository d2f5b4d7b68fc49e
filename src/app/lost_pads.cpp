#include "app/lost_pads.hpp"

#include "ui/party_cards.hpp"

#include <fmt/core.h>

namespace gloam {

void LostPads::follow(const Stage& stage, AnySession& session) {
    constexpr Seconds welcome_time{3};
    if (session.people() <= 1) return;
    welcome_left_ -= stage.elapsed;
    const auto before = std::exchange(missing_, stage.party.lacking_pads());
    std::vector<std::size_t> back;
    std::ranges::set_difference(before, missing_, std::back_inserter(back));
    if (back.empty()) return;
    for (const std::size_t person : back) {
        if (std::erase(excused_, person) > 0) session.set_stand_in(person, false);
    }
    returned_ = std::move(back);
    welcome_left_ = welcome_time;
}

void LostPads::excuse(AnySession& session) {
    excused_ = missing_;
    for (const std::size_t person : excused_) session.set_stand_in(person, true);
}

void LostPads::draw(Stage& stage, bool paused) const {
    constexpr Vec2 notice{640, 116};
    constexpr Rect panel{{330, 520}, {950, 640}};
    constexpr Vec2 icon{400, 580};
    constexpr Vec2 first_line{456, 560};
    constexpr Vec2 second_line{456, 598};
    if (welcome_left_ > Seconds()) {
        const std::string_view verb = returned_.size() == 1 ? "is" : "are";
        draw_notice(stage, fmt::format("{} {} back", players_in_words(returned_), verb), notice,
                    theme::assent);
    }
    if (!any() || !paused) return;
    const auto on_the_left = [&](const TextStyle& style) {
        return theme::no_wider(theme::aligned(style, Align::left), panel.max.x - first_line.x - 30);
    };
    draw_panel(stage, panel);
    draw_icon(stage, "common/art/pad", icon, 1.3F);
    draw_icon(stage, "common/art/warning", icon + Vec2(30, -22), 0.9F);
    const std::string first = player_name(missing_.front());
    const bool is_one = missing_.size() == 1;
    stage.text.draw(is_one ? first + "’s pad is unplugged"
                           : players_in_words(missing_) + " have no pads",
                    first_line, on_the_left(theme::coloured(theme::heading, theme::alarm)));
    stage.text.draw(is_one ? "Plug it in again, or press a button on a spare one."
                           : "Plug them in. Then " + first + " presses a button first.",
                    second_line, on_the_left(theme::body));
}

} // namespace gloam

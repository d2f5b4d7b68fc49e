#include "games/campus/screen/pages/pages.hpp"

#include "core/overloaded.hpp"
#include "ui/menu.hpp"
#include "ui/widgets.hpp"

namespace gloam::campus {
namespace {

PageButtons buttons_on(const Page& page) {
    return on(
        page.view.mode, [](const Walking&) { return PageButtons(); },
        [](const Running&) { return PageButtons(); },
        [&](const auto& mode) { return buttons_of(page, mode); });
}

void draw_page_button(Stage& stage, const PageButton& button, bool is_focused) {
    const float alpha = button.is_enabled ? 1 : 0.45F;
    const float indent = button.icon.empty() ? 0 : 34;
    draw_button(stage, button.area, is_focused, alpha);
    if (indent > 0) {
        draw_icon(stage, button.icon, {button.area.min.x + indent, button.area.centre().y}, 0.68F,
                  faded(white, alpha));
    }
    stage.text.draw(
        button.text, button.area.centre() + Vec2(indent / 2, -1),
        theme::no_wider(
            theme::coloured(theme::body, is_focused ? theme::bright : theme::parchment, alpha),
            button.area.size().x - indent - 44));
}

} // namespace

bool Pages::handles(const Mode& mode) {
    return !std::holds_alternative<Walking>(mode) && !std::holds_alternative<Running>(mode);
}

void Pages::take(const View& view) {
    if (std::exchange(mode_, view.mode.index()) != view.mode.index()) time_ = 0;
    if (std::exchange(changed_, view.time - view.waited) == view.time - view.waited) return;
    spoken_ = 0;
    cursor_ = {};
    focus_ = 0;
}

void Pages::pass_time(Seconds elapsed) {
    time_ += elapsed.count();
    spoken_ += elapsed.count();
}

Page Pages::page_for(Stage& stage, const View& view) const {
    return {stage, *setup_, view, time_, spoken_, focus_};
}

std::optional<int> Pages::read(Stage& stage, const View& view) {
    constexpr float settling = 0.4F; // seconds in which a press is still meant for the chase
    constexpr float all_out = 60;
    const Page page = page_for(stage, view);
    const PageButtons buttons = buttons_on(page);
    if (buttons.empty() || time_ < settling) return std::nullopt;
    if (std::holds_alternative<Choosing>(view.mode) && backed_out(stage)) return Choosing::leave;

    CellRows cells(buttons.size());
    for (std::size_t row = 0; row < buttons.size(); ++row) {
        std::ranges::transform(buttons[row], std::back_inserter(cells[row]), &PageButton::area);
    }
    const Touch touch = cursor_.take(stage, cells);
    const PageButton& button = buttons[touch.at.y][touch.at.x];
    focus_ = button.choice;
    if (!touch.chosen) return std::nullopt;

    const auto* telling = std::get_if<Telling>(&view.mode);
    if (telling != nullptr && button.choice == Telling::next_line &&
        page.is_talking(setup_->campaign.scenes[telling->scene].lines[telling->line].text)) {
        spoken_ = all_out;
        return std::nullopt;
    }
    if (telling == nullptr) stage.sound.play_in_menu(button.is_enabled ? "accept" : "back");
    return button.is_enabled ? std::optional(button.choice) : std::nullopt;
}

bool Pages::draw_backdrop(Stage& stage, const View& view) {
    using Name = std::string;
    const Name name = on(
        view.mode, [](const Enrolling&) -> Name { return "clubroom"; },
        [&](const Telling& telling) { return setup_->campaign.scenes[telling.scene].backdrop; },
        [](const InCourt&) -> Name { return "court"; },
        [](const InJail&) -> Name { return "jail"; }, [](const auto&) { return Name(); });
    return backdrop_.draw(stage, name);
}

void Pages::draw(Stage& stage, const View& view) const {
    const Page page = page_for(stage, view);
    on(
        view.mode, [](const Walking&) {}, [](const Running&) {},
        [&](const auto& mode) { draw_page(page, mode); });
    for (const std::vector<PageButton>& row : buttons_on(page)) {
        for (const PageButton& button : row) {
            if (!button.text.empty()) draw_page_button(stage, button, button.choice == focus_);
        }
    }
}

} // namespace gloam::campus

#include "games/squad/screen/overlay.hpp"
#include "games/squad/view/prowess.hpp"
#include "ui/letters.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace gloam::squad {
namespace {

constexpr Rect sidebar{{deck_area.max.x, 0}, screen_size};
constexpr float sidebar_left = sidebar.min.x + 10;
constexpr float sidebar_width = 180;
constexpr TextStyle fine{.size = 13,
                         .colour = opaque(theme::parchment),
                         .align = Align::left,
                         .outlined = false,
                         .widest = sidebar_width};

void draw_deck_heading(const DeckShot& shot) {
    const Company& company = shot.view.company;
    Lettering& text = shot.stage.text;
    const float middle = sidebar.centre().x;
    text.draw(fmt::format("{}. {}", shot.deck + 1, shot.rules.plan(shot.deck).title), {middle, 18},
              theme::no_wider(theme::coloured(theme::body, theme::gold), sidebar_width));
    std::string clock = "No counterattack is due";
    bool is_near = false;
    if (company.raid) {
        const int left = company.raid->due - shot.view.turn;
        is_near = left <= shot.rules.campaign.warning;
        clock = company.raid->has_come
                    ? "Counterattack!"
                    : fmt::format("Counterattack in {}", is_near ? left : left / 50 * 50);
    }
    text.draw(clock, {middle, 40},
              theme::coloured(theme::small, is_near ? theme::alarm : theme::muted));
}

std::pair<std::string, Rgb> state_of(const DeckShot& shot, const Hero& hero) {
    if (hero.doom > shot.rules.heroes.rescue) return {"bleeding", rgb(0xff5040)};
    if (hero.doom > 0) return {fmt::format("dies in {}", hero.doom), rgb(0xff5040)};
    if (!hero.is_up()) return {"down", theme::alarm};
    if (hero.course) return {"training", theme::ghostly};
    if (hero.deck != shot.deck) return {fmt::format("deck {}", hero.deck + 1), theme::ghostly};
    if (vigour_of(shot.rules, hero) < 1)
        return {fmt::format("tired {}", hero.health), theme::alarm};

    return {std::to_string(hero.health),
            is_calm(shot.rules, hero) ? theme::parchment : theme::gold};
}

void draw_hero_row(const DeckShot& shot, std::size_t index) {
    Stage& stage = shot.stage;
    const Hero& hero = shot.view.company.heroes[index];
    const Rect row = area_of_hero(index);
    const bool acts = index == shot.who;
    stage.canvas.fill(row, faded(acts ? theme::trim : theme::night, acts ? 0.3F : 0.6F));
    shot.wardrobe.draw_hero(stage, hero, {{row.min.x + 15, row.max.y - 1}}, Gauge::on_screen(0.5F));
    const float left = row.min.x + 34;
    stage.text.draw(
        fmt::format("{} {}", (index + 1) % largest_squad, shot.rules.backstories[hero.story].name),
        {left, row.min.y + 9},
        theme::no_wider(theme::coloured(fine, acts ? theme::gold : theme::bright), 84));
    const auto [state, colour] = state_of(shot, hero);
    stage.text.draw(state, {row.max.x - 4, row.min.y + 9},
                    theme::aligned(theme::coloured(fine, colour), Align::right));

    const auto draw_meter = [&](float top, float height, float part, Rgb paint) {
        const Rect meter = Rect::at({left, row.min.y + top}, {row.max.x - left - 4, height});
        stage.canvas.fill(meter, opaque(ink));
        stage.canvas.fill(Rect::at(meter.min, meter.size() * Vec2(saturate(part), 1)),
                          opaque(paint), opaque(paint * 0.7F));
    };
    const float health =
        static_cast<float>(hero.health) / static_cast<float>(most_health(shot.rules, hero));
    draw_meter(18, 6, health, glm::mix(rgb(0xff5040), rgb(0x70e088), smooth(0.2F, 0.7F, health)));
    draw_meter(25, 3,
               1 - static_cast<float>(hero.strain) / static_cast<float>(wind_of(shot.rules, hero)),
               theme::ghostly);
}

// From the foot upward, the latest first.
void draw_messages(Stage& stage, std::span<const Event> log, const Rect& area) {
    constexpr float pitch = 15;
    float y = area.max.y - pitch / 2;
    float alpha = 1;
    for (std::size_t i = log.size(); i-- > 0;) {
        const Event& event = log[i];
        Rgb colour = event.what >= Event::What::sighted ? theme::gold : theme::parchment;
        if (event.what == Event::What::wounded || event.what == Event::What::refused)
            colour = theme::alarm;
        if (event.what == Event::What::heard) colour = theme::ghostly;
        const bool is_long =
            event.what == Event::What::milestone || event.what == Event::What::report;
        const std::vector<std::string> lines =
            wrapped(stage.text, is_long ? event.subject + ": done." : event.text, fine);
        if (y - pitch * static_cast<float>(lines.size()) < area.min.y - pitch / 2) return;
        for (auto line = lines.rbegin(); line != lines.rend(); ++line, y -= pitch) {
            stage.text.draw(*line, {area.min.x, y}, theme::coloured(fine, colour, alpha));
        }
        y -= 3;
        alpha = std::max(alpha - 0.1F, 0.5F);
    }
}

} // namespace

Rect area_of_hero(std::size_t index) {
    return Rect::at({sidebar_left, 54 + 32 * static_cast<float>(index)}, {sidebar_width, 30});
}

void draw_sidebar(const DeckShot& shot, const Helm& helm, Minimap& minimap) {
    Stage& stage = shot.stage;
    stage.canvas.fill(sidebar, opaque(rgb(0x2e2444)), opaque(rgb(0x140f22)));
    stage.canvas.fill({sidebar.min, {sidebar.min.x + 2, sidebar.max.y}}, opaque(theme::trim));
    draw_deck_heading(shot);
    const std::size_t heroes = shot.view.company.heroes.size();
    for (std::size_t i = 0; i < heroes; ++i) draw_hero_row(shot, i);
    const Rect map = Rect::at(area_of_hero(heroes).min + Vec2(0, 4), {sidebar_width, 104});
    stage.canvas.fill(map.grown(1), faded(theme::trim, 0.6F));
    minimap.draw(shot, map);
    draw_messages(stage, helm.log(), {{sidebar_left, map.max.y + 6}, {sidebar.max.x, 672}});
}

std::vector<OrderButton> order_buttons(const Standing& now, bool has_bar) {
    using enum Order;
    constexpr Vec2 size{102, 42};
    std::vector<OrderButton> buttons{{commands, Rect::at({sidebar_left, 676}, {108, 38})},
                                     {view, Rect::at({sidebar_left + 112, 676}, {68, 38})}};
    if (!has_bar) return buttons;
    std::vector<Order> bar{explore, onward,   rest,    shoot, mend,
                           gear,    assemble, kit_out, build, train};
    if (now.company.market) bar[3] = trade;
    if (now.view.is_in_combat())
        bar = {wait, next_hero, shoot, hurl, reload, shove, mend, gear, bestiary};
    Vec2 at{deck_area.centre().x - (size.x + 4) * static_cast<float>(bar.size()) / 2, 672};
    for (const Order order : bar) {
        buttons.push_back({order, Rect::at(at, size)});
        at.x += size.x + 4;
    }
    return buttons;
}

void draw_order_buttons(Stage& stage, std::span<const OrderButton> buttons,
                        std::optional<Order> pointed) {
    for (const OrderButton& button : buttons)
        draw_button(stage, button.area, button.order == pointed, 0.94F);
    for (const OrderButton& button : buttons) {
        const std::string key = key_of(stage.devices, button.order);
        const Vec2 middle = button.area.centre();
        stage.text.draw(button.order == Order::view ? "View" : entry_of(button.order).title,
                        middle - Vec2(0, key.empty() ? 1 : 7),
                        theme::no_wider(theme::small, button.area.size().x - 16));
        stage.text.draw(key, middle + Vec2(0, 9),
                        theme::aligned(theme::coloured(fine, theme::gold), Align::centre));
    }
}

} // namespace gloam::squad

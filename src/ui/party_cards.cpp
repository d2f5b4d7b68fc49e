#include "ui/party_cards.hpp"

#include <fmt/format.h>

namespace gloam {
namespace {

constexpr float between_cards = 14;

// A device that nobody holds, and what joins with it.
struct WayIn {
    std::string_view title;
    Control control;
};

std::vector<WayIn> ways_in(const Stage& stage, const PartyDesk& desk) {
    std::vector<WayIn> ways{{"Pad", menu_actions().accept.controls(stage.devices, true).front()}};
    for (std::size_t layout = 0; layout < layout_count; ++layout) {
        const auto key = desk.key_to_join(stage.devices, layout);
        if (key && !stage.party.holds_layout(layout))
            ways.push_back({layout_titles.at(layout), *key});
    }
    return ways;
}

std::string badge_of(std::size_t person) { return fmt::format("P{}", person + 1); }

std::string_view icon_of(const Player& player) {
    return player.layout ? "common/art/keyboard" : "common/art/pad";
}

std::string device_title(const Stage& stage, const Player& player) {
    if (player.layout) return std::string(layout_titles.at(*player.layout));
    const Pad* const pad = stage.devices.pad(player.pad);
    return pad != nullptr ? pad->name : "Unplugged";
}

// A card brightens while its owner touches her device, so that each can find her own.
bool is_touched(const Stage& stage, const PartyDesk& desk, const Player& player) {
    const PlayerDevice hers(stage.devices, player);
    return hers.left_stick() != Vec2(0) ||
           std::ranges::any_of(desk.sharing().actions,
                               [&](const PlayerAction* action) { return hers.held(*action); });
}

void draw_card_light(Stage& stage, const Rect& card, Rgb colour, bool is_bright) {
    constexpr float band = 3;
    const float strength = is_bright ? 0.5F : 0.24F;
    const float third = card.size().y / 3;
    stage.canvas.fill({card.min, {card.max.x, card.min.y + third}}, faded(colour, strength),
                      faded(colour, 0));
    stage.canvas.fill({{card.min.x, card.max.y - third}, card.max}, faded(colour, 0),
                      faded(colour, strength / 3));
    for (const float y : {card.min.y, card.max.y - band})
        stage.canvas.fill({{card.min.x, y}, {card.max.x, y + band}}, opaque(colour));
    stage.glow({card.centre().x, card.min.y}, {card.size().x * 0.6F, 22}, faded(colour, strength));
}

// Her own control where she is at the keyboard, and the menus' on a pad.
std::optional<Control> control_of(const Stage& stage, const Player& player, const Action& on_pad,
                                  const PlayerAction& at_keyboard) {
    if (player.layout) return PlayerDevice(stage.devices, player).control_for(at_keyboard);
    return on_pad.controls(stage.devices, true).front();
}

// Controls and then words, about a middle.
void draw_hint(Stage& stage, std::span<const std::optional<Control>> controls,
               std::string_view words, Vec2 middle) {
    constexpr float gap = 6;
    const TextStyle style = theme::aligned(theme::small, Align::left);
    const auto draw_controls = [&](Vec2 left, float alpha) {
        float width = 0;
        for (const auto& control : controls) {
            if (control) width += draw_control(stage, *control, left + Vec2(width, 0), alpha) + gap;
        }
        return width;
    };
    const Vec2 left = middle - Vec2((draw_controls({}, 0) + stage.text.width(words, style)) / 2, 0);
    stage.text.draw(words, left + Vec2(draw_controls(left, 1), 0), style);
}

void draw_taken_card(Stage& stage, const PartyDesk& desk, Showcase& showcase, std::size_t person,
                     const Rect& card) {
    constexpr Vec2 portrait{190, 190};
    constexpr float margin = 18;
    const auto down = [&](float by) { return Vec2(card.centre().x, card.min.y + by); };
    const Player& player = stage.party.players()[person];
    const Rgb colour =
        showcase.draw_portrait(stage, player.picks, Rect::around(down(190), portrait));
    draw_card_light(stage, card, colour, is_touched(stage, desk, player));
    stage.text.draw(badge_of(person), {card.min.x + margin, down(38).y},
                    theme::coloured(theme::aligned(theme::title, Align::left), theme::bright));
    draw_icon(stage, icon_of(player), {card.max.x - margin - 24, down(30).y}, 0.8F);
    stage.text.draw(
        device_title(stage, player), {card.max.x - margin, down(60).y},
        theme::no_wider(theme::aligned(theme::small, Align::right), card.size().x - 100));

    const Choice& look = desk.look();
    stage.text.draw(look.options[picked(look, player.picks)].title, down(310),
                    theme::coloured(theme::heading, colour));
    for (const float way : {-1.0F, 1.0F}) {
        stage.canvas.draw(stage.art.sprite("common/art/arrow"),
                          {.at = down(310) + Vec2(way * 92, 0), .scale = {way, 1}});
    }
    const MenuActions& menu = menu_actions();
    const Sharing& how = desk.sharing();
    draw_hint(stage,
              std::array{control_of(stage, player, menu.left, *how.left),
                         control_of(stage, player, menu.right, *how.right)},
              look.title, down(358));
    if (!player.layout && !stage.party.is_shared()) return;
    draw_hint(stage, std::array{control_of(stage, player, menu.back, *how.leave)}, "Leave",
              down(394));
}

void draw_free_card(Stage& stage, const PartyDesk& desk, std::size_t seat, const Rect& card) {
    constexpr float way_pitch = 44;
    const bool is_next = seat == stage.party.size();
    const Vec2 middle = card.centre();
    stage.text.draw(badge_of(seat), {card.min.x + 18, card.min.y + 38},
                    theme::coloured(theme::aligned(theme::title, Align::left), theme::muted,
                                    is_next ? 0.9F : 0.35F));
    if (!is_next) {
        draw_icon(stage, "common/art/pad", middle, 1.8F, faded(theme::muted, 0.16F));
        return;
    }
    stage.glow(middle, Vec2(card.size().x * 0.6F), faded(theme::gold, 0.14F));
    draw_heading(stage, "Press to join", middle - Vec2(0, 76));
    Vec2 pen = middle;
    for (const WayIn& way : ways_in(stage, desk)) {
        draw_control(stage, way.control,
                     pen - Vec2(30 + draw_control(stage, way.control, {}, 0), 0));
        stage.text.draw(way.title, pen - Vec2(18, 0), theme::aligned(theme::body, Align::left));
        pen.y += way_pitch;
    }
}

Rect cell_in_grid(const Rect& area, std::size_t index, std::size_t columns, std::size_t rows) {
    const Vec2 pitch = (area.size() + between_cards) / Vec2(columns, rows);
    return Rect::at(area.min + pitch * Vec2(index % columns, index / columns),
                    pitch - between_cards);
}

} // namespace

void draw_party_cards(Stage& stage, const PartyDesk& desk, Showcase& showcase, const Rect& area) {
    for (std::size_t seat = 0; seat < desk.sharing().most; ++seat) {
        const Rect card = cell_in_grid(area, seat, desk.sharing().most, 1);
        draw_well(stage, card);
        if (seat < stage.party.size()) {
            draw_taken_card(stage, desk, showcase, seat, card);
        } else {
            draw_free_card(stage, desk, seat, card);
        }
    }
}

void draw_party_tiles(Stage& stage, const PartyDesk& desk, Showcase& showcase, const Rect& area) {
    constexpr Vec2 inset{12, 24};
    constexpr Vec2 portrait{130, 130};
    const std::size_t most = desk.sharing().most;
    for (std::size_t seat = 0; seat < most; ++seat) {
        const Rect tile = cell_in_grid(area, seat, 2, (most + 1) / 2);
        const bool is_taken = seat < stage.party.size();
        draw_well(stage, tile);
        if (is_taken) {
            const Player& player = stage.party.players()[seat];
            const Rgb colour = showcase.draw_portrait(
                stage, player.picks, Rect::around(tile.centre() + Vec2(0, 14), portrait));
            draw_card_light(stage, tile, colour, is_touched(stage, desk, player));
            draw_icon(stage, icon_of(player), {tile.max.x - 30, tile.min.y + inset.y}, 0.6F);
        }
        stage.text.draw(badge_of(seat), tile.min + inset,
                        theme::coloured(theme::aligned(theme::heading, Align::left),
                                        is_taken ? theme::bright : theme::muted,
                                        is_taken ? 1 : 0.35F));
    }
}

void draw_invitation(Stage& stage, const PartyDesk& desk, Vec2 centre) {
    constexpr Vec2 size{340, 46};
    if (stage.party.size() >= desk.sharing().most) return;
    std::vector<std::optional<Control>> controls;
    std::ranges::transform(ways_in(stage, desk), std::back_inserter(controls), &WayIn::control);
    draw_pill(stage, Rect::around(centre, size));
    draw_hint(stage, controls, "Friends press to join", centre);
}

std::string players_in_words(std::span<const std::size_t> people) {
    if (people.size() == 1) return player_name(people.front());
    std::string words = "Players";
    for (std::size_t i = 0; i < people.size(); ++i) {
        const std::string_view joint = i + 1 == people.size() ? " and" : ",";
        words += fmt::format("{} {}", i == 0 ? "" : joint, people[i] + 1);
    }
    return words;
}

} // namespace gloam

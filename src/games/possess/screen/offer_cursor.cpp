#include "games/possess/screen/offer.hpp"

namespace gloam::possess {
namespace {

using Spot = OfferSpot::What;

// An offer opens in the middle of a fight's clicks and presses, which must choose nothing.
constexpr Seconds offer_deaf_for{0.45F};

Vec2 centred_row(Vec2 middle, float pitch, std::size_t count, int index) {
    return middle +
           Vec2(pitch * (static_cast<float>(index) - static_cast<float>(count - 1) / 2), 0);
}

} // namespace

Rect build_slot_area(const Rules& rules, const View& view, int slot) {
    constexpr Vec2 under_cards{472, 592};
    constexpr Vec2 alone{640, 592};
    constexpr float pitch = 70;
    constexpr Vec2 size{64, 64};
    const Vec2 middle = view.offer.empty() ? alone : under_cards;
    return Rect::around(centred_row(middle, pitch, rules.offers.slots, slot), size);
}

std::vector<OfferSpot> offer_spots(const Rules& rules, const View& view) {
    constexpr Vec2 cards{640, 350};
    constexpr float card_pitch = 290;
    constexpr Vec2 card_size{260, 350};
    constexpr Rect button{{690, 564}, {990, 620}};
    std::vector<OfferSpot> spots;
    spots.reserve(view.offer.size() + view.build.size() + 1);
    for (int card = 0; std::cmp_less(card, view.offer.size()); ++card) {
        const Vec2 at = centred_row(cards, card_pitch, view.offer.size(), card);
        spots.push_back({Spot::card, card, Rect::around(at, card_size)});
    }
    for (int slot = 0; std::cmp_less(slot, view.build.size()); ++slot)
        spots.push_back({Spot::held, slot, build_slot_area(rules, view, slot)});
    if (!view.offer.empty()) spots.push_back({Spot::salvage, 0, button});
    return spots;
}

std::optional<Input> OfferCursor::read(Stage& stage, const Rules& rules, const View& view) {
    const std::vector<OfferSpot> spots = offer_spots(rules, view);
    if (spots.empty()) return std::nullopt;
    const auto found = std::ranges::find_if(spots, [&](const auto& spot) { return is_on(spot); });
    focus_ = found != spots.end() ? *found : spots.front();
    if (!view.offer.empty() && open_for_ < offer_deaf_for) return std::nullopt;
    steer(stage, spots);
    const bool is_chosen = is_clicked(stage, spots) || is_numbered(stage, spots) ||
                           menu_actions().accept.pressed(stage.devices);
    if (!is_chosen) return std::nullopt;
    stage.devices.spend_presses();
    return choose(stage, rules, view);
}

void OfferCursor::move_to(Stage& stage, const OfferSpot& spot) {
    if (is_on(spot)) return;
    stage.sound.play_in_menu("cursor");
    focus_ = spot;
    is_doubting_ = false;
}

// Up and down go between the two rows. Down lands on the button, which is the likelier wish.
void OfferCursor::steer(Stage& stage, std::span<const OfferSpot> spots) {
    const Cell way = steering_.read(stage);
    const bool on_cards = focus_.what == Spot::card;
    std::vector<OfferSpot> row;
    std::ranges::copy_if(spots, std::back_inserter(row), [&](const OfferSpot& spot) {
        return (spot.what == Spot::card) == on_cards;
    });
    if (way.y != 0 && row.size() < spots.size()) {
        move_to(stage, on_cards ? spots.back() : spots.front());
    } else if (way.x != 0) {
        const std::size_t place =
            std::ranges::find_if(row, [&](const auto& spot) { return is_on(spot); }) - row.begin();
        move_to(stage, row[(place + row.size() + way.x) % row.size()]);
    }
}

bool OfferCursor::is_clicked(Stage& stage, std::span<const OfferSpot> spots) {
    const auto pointer = stage.pointer();
    const bool clicked = menu_actions().click.pressed(stage.devices);
    if (!pointer || !(clicked || stage.devices.pointer_moved())) return false;
    const auto under =
        std::ranges::find_if(spots, [&](const auto& spot) { return spot.area.contains(*pointer); });
    if (under != spots.end()) move_to(stage, *under);
    return clicked && under != spots.end();
}

bool OfferCursor::is_numbered(Stage& stage, std::span<const OfferSpot> spots) {
    const auto numbered = std::ranges::find_if(spots, [&](const OfferSpot& spot) {
        return spot.what == Spot::card && card_key(spot.index).pressed(stage.devices);
    });
    if (numbered != spots.end()) move_to(stage, *numbered);
    return numbered != spots.end();
}

std::optional<Input> OfferCursor::choose(Stage& stage, const Rules& rules, const View& view) {
    if (focus_.what == Spot::salvage) return Input{.salvage_offer = true};
    if (focus_.what == Spot::held) {
        is_doubting_ = !is_doubting_;
        if (!is_doubting_) return Input{.salvage_held = focus_.index};
        stage.sound.play_in_menu("cursor");
        return std::nullopt;
    }
    if (has_place_for(view.build, view.offer[focus_.index], rules.offers.slots))
        return Input{.take = focus_.index};
    stage.sound.play_in_menu("back");
    return std::nullopt;
}

const Action& card_key(int card) {
    static const std::array<Action, 3> keys{{{"1"}, {"2"}, {"3"}}};
    return keys.at(card);
}

} // namespace gloam::possess

#include "games/possess/screen/controls.hpp"
#include "games/possess/screen/hud_style.hpp"
#include "games/possess/screen/offer.hpp"
#include "ui/letters.hpp"

#include <fmt/core.h>

namespace gloam::possess {
namespace {

constexpr Vec2 offer_heading{640, 140};
constexpr Vec2 offer_hint{640, 646};

struct CardFace {
    Id<Upgrade> upgrade;
    std::string footing; // what taking it would do to her build
    Rgb footing_colour = theme::parchment;
    bool is_lit = false;
    bool is_dim = false;
};

int stacks_of(const Build& build, Id<Upgrade> upgrade) {
    const auto held = std::ranges::find(build, upgrade, &Held::upgrade);
    return held == build.end() ? 0 : held->stacks;
}

CardFace face_on_offer(const Rules& rules, const Build& build, Id<Upgrade> upgrade) {
    if (const int stacks = stacks_of(build, upgrade); stacks > 0)
        return {upgrade, fmt::format("Stacks to ×{}", stacks + 1), theme::gold};
    if (!has_place_for(build, upgrade, rules.offers.slots))
        return {.upgrade = upgrade,
                .footing = "No free slot",
                .footing_colour = theme::alarm,
                .is_dim = true};
    return {upgrade, fmt::format("New: slot {} of {}", build.size() + 1, rules.offers.slots),
            theme::assent};
}

void draw_card(Stage& stage, const Rules& rules, const CardFace& face, Vec2 at, float alpha) {
    constexpr Vec2 to_picture{0, -76};
    constexpr Vec2 to_title{0, 24};
    constexpr Vec2 to_text{0, 84};
    constexpr Vec2 to_footing{0, 146};
    constexpr Vec2 halo{230, 280};
    constexpr Vec2 niche{95, 95};
    constexpr float line_height = 22;
    constexpr float text_width = 216;
    const Upgrade& upgrade = rules.upgrades[face.upgrade];
    const Rgba tint = faded(face.is_dim ? Rgb(0.55F) : white, alpha);
    if (face.is_lit) stage.glow(at, halo, faded(gauge::host, 0.4F * alpha));
    draw_icon(stage, "possess/art/hud/card", at, 1, tint);
    if (face.is_lit) draw_icon(stage, "possess/art/hud/card_lit", at, 1, faded(white, alpha));
    stage.glow(at + to_picture, niche, faded(gauge::host, (face.is_lit ? 0.4F : 0.14F) * alpha));
    draw_icon(stage, upgrade_art(rules, face.upgrade), at + to_picture, 1.3F, tint);
    stage.text.draw(upgrade.title, at + to_title,
                    {.size = 25, .colour = faded(theme::gold, alpha), .widest = text_width});
    const TextStyle words{.size = 18,
                          .colour = faded(theme::parchment, alpha),
                          .face = Face::italic,
                          .widest = text_width};
    const std::vector<std::string> lines = wrapped(stage.text, upgrade.text, words);
    Vec2 pen = at + to_text - Vec2(0, line_height * (static_cast<float>(lines.size()) - 1) / 2);
    for (const std::string& line : lines) {
        stage.text.draw(line, pen, words);
        pen.y += line_height;
    }
    stage.text.draw(face.footing, at + to_footing,
                    {.size = 17, .colour = faded(face.footing_colour, alpha)});
}

// The cards are dealt one after another.
void draw_offered(Stage& stage, const Rules& rules, const View& view, const OfferCursor& cursor,
                  const OfferSpot& spot) {
    constexpr float between_cards = 0.08F;
    constexpr float dealing = 0.25F;
    constexpr float drop = 40;
    constexpr float lift = 8;
    constexpr Vec2 to_key{-100, -146};
    const float dealt = smooth(
        0, dealing, cursor.open_for().count() - between_cards * static_cast<float>(spot.index));
    CardFace face = face_on_offer(rules, view.build, view.offer[spot.index]);
    face.is_lit = cursor.is_on(spot);
    const Vec2 at = spot.area.centre() + Vec2(0, drop * (1 - dealt) - (face.is_lit ? lift : 0));
    draw_card(stage, rules, face, at, dealt);
    if (!stage.devices.prefers_pad()) draw_key(stage, card_key(spot.index), at + to_key, dealt);
}

// Salvage mends her no further than her most.
std::string salvage_text(const Rules& rules, const View& view) {
    const Pool& witch = view.clock.witch;
    return fmt::format("+{:.0f}",
                       std::clamp(witch.most - witch.health, 0.0F, rules.offers.salvage));
}

void draw_salvage_button(Stage& stage, const std::string& gain, const Rect& area, bool is_lit) {
    constexpr float margin = 34;
    const TextStyle style{.size = 21, .colour = opaque(is_lit ? theme::bright : theme::parchment)};
    draw_button(stage, area, is_lit);
    stage.text.draw("Salvage the offer: " + gain, area.centre() - Vec2(margin / 2, 0), style);
    draw_icon(stage, "possess/art/hud/heart", {area.max.x - margin, area.centre().y}, 0.62F);
}

void draw_hint(Stage& stage, const Rules& rules, const View& view, const OfferCursor& cursor,
               const OfferSpot& spot) {
    constexpr Vec2 prompts{640, 688};
    constexpr Vec2 lone_card{640, 350};
    std::string hint;
    std::vector<gloam::Prompt> keys{{&menu_actions().accept, "Salvage"}};
    if (spot.what == OfferSpot::What::held) {
        const Held& held = view.build[spot.index];
        const Upgrade& upgrade = rules.upgrades[held.upgrade];
        hint = view.offer.empty() ? "" : fmt::format("{}: {}", upgrade.title, upgrade.text);
        if (cursor.is_doubting()) hint = fmt::format("Once more, to give up one {}", upgrade.title);
        keys[0].text = fmt::format("Salvage one for {} health", salvage_text(rules, view));
        if (view.offer.empty())
            draw_card(stage, rules, {held.upgrade, fmt::format("You hold ×{}", held.stacks)},
                      lone_card, 1);
    } else if (spot.what == OfferSpot::What::salvage) {
        hint = "Take none of them, and mend your own health.";
    } else if (has_place_for(view.build, view.offer[spot.index], rules.offers.slots)) {
        keys[0].text = "Take";
    } else {
        hint = "Your slots are full. Salvage all of one kind that you hold, to make room.";
        keys.clear();
    }
    if (view.offer.empty()) keys.push_back({&actions().build, "Back to the fight"});
    stage.text.draw(
        hint, offer_hint,
        theme::coloured(theme::aside, cursor.is_doubting() ? theme::alarm : theme::parchment));
    draw_prompts(stage, keys, prompts);
}

} // namespace

void draw_offer(Stage& stage, const Rules& rules, const View& view, const OfferCursor& cursor) {
    constexpr Vec2 to_label{0, -46};
    stage.text.draw(view.offer.empty() ? "Your upgrades" : "Choose an upgrade", offer_heading,
                    theme::heading);
    const Rect slots{build_slot_area(rules, view, 0).min,
                     build_slot_area(rules, view, rules.offers.slots - 1).max};
    stage.text.draw(fmt::format("You hold {} of {} kinds", view.build.size(), rules.offers.slots),
                    slots.centre() + to_label, theme::small);
    for (int slot = static_cast<int>(view.build.size()); slot < rules.offers.slots; ++slot)
        draw_slot(stage, build_slot_area(rules, view, slot).centre(), 1.1F, false);
    for (const OfferSpot& spot : offer_spots(rules, view)) {
        const bool is_lit = cursor.is_on(spot);
        if (spot.what == OfferSpot::What::card) {
            draw_offered(stage, rules, view, cursor, spot);
        } else if (spot.what == OfferSpot::What::held) {
            draw_held(stage, rules, &view.build[spot.index], spot.area.centre(), 1.1F, is_lit);
        } else {
            draw_salvage_button(stage, salvage_text(rules, view), spot.area, is_lit);
        }
        if (is_lit) draw_hint(stage, rules, view, cursor, spot);
    }
}

} // namespace gloam::possess

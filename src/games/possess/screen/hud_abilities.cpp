#include "games/possess/screen/hud_abilities.hpp"

#include "games/possess/screen/controls.hpp"
#include "stage/hud_piece.hpp"

#include <fmt/core.h>

namespace gloam::possess {
namespace {

constexpr Vec2 first_ability{972, 664};
constexpr Vec2 ability_pitch{86, 0};

struct AbilitySlot {
    std::string title;
    std::string art;
    const Action* action = nullptr;
    float ready = 1;
    float cost = 0;
    bool is_lit = false;
};

void draw_ability(Stage& stage, const AbilitySlot& slot, Vec2 at) {
    constexpr Vec2 to_title{0, -42};
    constexpr Vec2 to_key{0, 37};
    constexpr Vec2 to_cost{22, -22};
    constexpr Vec2 cost_shade{21, 14};
    constexpr Rgb unready{0.5F, 0.5F, 0.58F};
    constexpr float edge = 2;
    const bool is_ready = slot.ready >= 1;
    const Rect face = Rect::around(at, Vec2(slot_width - 4 * edge));
    if (slot.is_lit) stage.glow(at, Vec2(slot_width * 1.2F), faded(gauge::host, 0.45F));
    draw_slot(stage, at, 1, slot.is_lit);
    if (!is_ready && slot.ready > 0) {
        const Vec2 level{face.min.x, glm::mix(face.max.y, face.min.y, slot.ready)};
        stage.canvas.fill({level, face.max}, faded(gauge::host, 0.5F),
                          faded(gauge::host_deep, 0.25F));
        stage.canvas.fill(Rect::at(level, {face.size().x, edge}), opaque(gauge::host));
    }
    draw_icon(stage, slot.art, at, 1, opaque(is_ready ? white : unready));
    stage.text.draw(
        slot.title, at + to_title,
        theme::no_wider(theme::coloured(theme::small, is_ready ? theme::bright : theme::muted),
                        ability_pitch.x - 5 * edge));
    if (slot.cost > 0) {
        stage.blot(at + to_cost, cost_shade, opaque(theme::night));
        stage.text.draw(fmt::format("−{:.{}f}", slot.cost, slot.cost < 1 ? 1 : 0), at + to_cost,
                        {.size = 14, .colour = opaque(theme::gold)});
    }
    draw_key(stage, *slot.action, at + to_key, is_ready ? 1 : 0.6F);
}

} // namespace

void draw_abilities(Stage& stage, const Rules& rules, const View& view, float refusal) {
    constexpr float shudder = 5;
    constexpr float shudders = 3;
    const HudPiece piece(stage, anchor::bottom_right);
    const Actions& act = actions();
    const auto slot_of = [&](const Ability& ability, const Action& action) {
        return AbilitySlot{rules.moves[ability.move].title, move_art(ability.move), &action,
                           ability.ready, ability.cost};
    };
    const Possession& possession = view.possession;
    draw_ability(stage, slot_of(view.basic, act.basic), first_ability);
    draw_ability(stage, slot_of(view.special, act.special), first_ability + ability_pitch);
    const Vec2 jolt{shudder * refusal * std::sin(refusal * shudders * full_turn), 0};
    draw_ability(stage,
                 {"Possess", "possess/art/moves/possess", &act.possess, possession.charge,
                  possession.cost, possession.charge >= 1},
                 first_ability + 2.0F * ability_pitch + jolt);
    draw_ability(stage,
                 {"Step out", "possess/art/moves/leave", &act.leave, view.clock.host ? 1.0F : 0.0F},
                 first_ability + 3.0F * ability_pitch);
}

void draw_build(Stage& stage, const Rules& rules, const View& view) {
    constexpr Vec2 first{42, 680};
    constexpr float scale = 0.8F;
    constexpr Vec2 pitch{50, 0};
    constexpr Vec2 to_key{4, 0};
    const HudPiece piece(stage, anchor::bottom_left);
    Vec2 at = first;
    for (std::size_t slot = 0; std::cmp_less(slot, rules.offers.slots); ++slot, at += pitch) {
        const Held* const held = slot < view.build.size() ? &view.build[slot] : nullptr;
        const auto is_frenzy = [](const Boon& boon) { return boon.perk == Perk::frenzy; };
        const bool is_at_work = held != nullptr && view.possession.frenzy > 0 &&
                                std::ranges::any_of(rules.upgrades[held->upgrade].boons, is_frenzy);
        draw_held(stage, rules, held, at, scale, is_at_work);
    }
    if (!view.build.empty()) draw_key(stage, actions().build, at + to_key);
}

} // namespace gloam::possess

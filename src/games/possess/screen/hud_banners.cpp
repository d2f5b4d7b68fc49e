#include "games/possess/screen/hud_banners.hpp"

#include "core/overloaded.hpp"
#include "games/possess/screen/controls.hpp"
#include "games/possess/screen/end_words.hpp"
#include "games/possess/screen/hud_route.hpp"
#include "stage/hud_piece.hpp"

#include <fmt/core.h>

namespace gloam::possess {
namespace {

struct Teaching {
    std::string title;
    std::string_view reason;
    std::vector<const Action*> actions{};
};

Teaching teaching_of(const Rules& rules, const View& view, bool on_pad) {
    const Actions& act = actions();
    const auto title_of = [&](const Ability& ability) { return rules.moves[ability.move].title; };
    switch (view.prompt) {
    case Prompt::walk:
        if (on_pad) return {"Walk with the left stick", "Your life is draining, so don't linger."};
        return {"Walk",
                "Your life is draining, so don't linger.",
                {&act.up, &act.left, &act.down, &act.right}};
    case Prompt::possess:
        return {"Possess an enemy", "Go near, and aim at it until it is marked.", {&act.possess}};
    case Prompt::basic:
        return {title_of(view.basic), "Its health drains now, and yours rests.", {&act.basic}};
    case Prompt::special:
        return {title_of(view.special), "It costs the striped part of the bar.", {&act.special}};
    case Prompt::jump:
        return {"Jump to a fresh host", "Never be in one when it dies.", {&act.possess}};
    case Prompt::fight: return {"Clear the room", "Hits recharge your possession.", {&act.basic}};
    case Prompt::take_offer: return {"Walk to the upgrade", "The clock stops while you choose."};
    case Prompt::go_on: return {"Follow the trail to the door", "Your host comes with you."};
    case Prompt::none: break;
    }
    return {};
}

} // namespace

void Banners::take(const View& view) {
    for (const Event& event : view.events) {
        on(
            event, [&](const Entered&) { announce_room(view); },
            [&](const Left& left) {
                if (left.way != Left::Way::thrown_out) return;
                show(
                    {"Thrown out!", fmt::format("−{:.0f} of your own", left.damage), theme::alarm});
            },
            [&](const Salvaged& salvaged) {
                show({"Salvaged", fmt::format("+{:.0f} of your own", salvaged.health),
                      theme::assent});
            },
            [&](const Sign& sign) {
                if (sign.what == Sign::What::cleared) show({"Room cleared", "", theme::assent});
            },
            [](const auto&) {});
    }
    if (const auto& ending = view.chronicle.ending) {
        show({std::string(headline_of(*ending)), "",
              ending->cause == Cause::escaped ? theme::gold : theme::alarm, true});
    }
}

void Banners::announce_room(const View& view) {
    const Rules& rules = setup_->rules;
    const std::string& room = setup_->rooms[view.where.room].title;
    const LevelRules& level = rules.levels[view.where.level];
    if (const Figure* boss = view.boss()) {
        show({rules.kinds[boss->kind].title, room, theme::alarm, true});
    } else if (view.where.number == 0) {
        show({level.title, fmt::format("Level {}:  {}", level_numeral(view.where.level), room),
              theme::gold, true});
    } else {
        show({room});
    }
}

void Banners::show(Banner banner) {
    banner_ = std::move(banner);
    shown_for_ = {};
}

void Banners::draw(Stage& stage) const {
    constexpr Vec2 middle{640, 204};
    constexpr Vec2 shade{340, 62};
    constexpr float rise = 10;
    constexpr float fading_in = 0.25F;
    constexpr float fading_out = 0.5F;
    const float lasts = banner_.is_grand ? 3.2F : 1.8F;
    const float time = shown_for_.count();
    const float alpha = smooth(0, fading_in, time) * smooth(lasts, lasts - fading_out, time);
    if (banner_.title.empty() || alpha <= 0) return;
    const HudPiece piece(stage, anchor::top);
    const TextStyle style = banner_.is_grand ? theme::title : theme::heading;
    const Vec2 at = middle + Vec2(0, rise * (1 - smooth(0, fading_in, time)));
    const Vec2 to_divider{0, style.size * 0.8F};
    stage.blot(at + to_divider / 2.0F, shade * (banner_.is_grand ? 1 : 0.7F),
               faded(theme::night, 0.65F * alpha));
    stage.text.draw(banner_.title, at, theme::coloured(style, banner_.colour, alpha));
    draw_icon(stage, "common/art/divider", at + to_divider, 1, faded(white, alpha));
    stage.text.draw(banner_.under, at + to_divider + Vec2(0, theme::aside.size),
                    theme::coloured(theme::aside, theme::parchment, alpha));
}

void draw_teaching(Stage& stage, const Rules& rules, const View& view) {
    constexpr Rect panel{{420, 614}, {860, 706}};
    constexpr Vec2 to_line{0, 17};
    constexpr float gap = 6;
    constexpr float abilities_height = 100;
    constexpr TextStyle style{.size = 24, .colour = opaque(theme::gold), .align = Align::left};
    if (view.prompt == Prompt::none) return;
    const bool on_pad = stage.devices.prefers_pad();
    const Teaching teaching = teaching_of(rules, view, on_pad);
    const HudPiece piece(stage, anchor::bottom, {0, -making_way(stage, abilities_height)});
    const auto lay_out_keys = [&](Vec2 left, float alpha) {
        Vec2 pen = left;
        for (const Action* action : teaching.actions) {
            const auto controls = action->controls(stage.devices, on_pad);
            pen.x += gap + (controls.empty() ? draw_unbound(stage, pen, alpha)
                                             : draw_control(stage, controls.front(), pen, alpha));
        }
        return pen.x + gap - left.x;
    };
    const float keys = lay_out_keys({}, 0);
    const Vec2 left =
        panel.centre() - to_line - Vec2((keys + stage.text.width(teaching.title, style)) / 2, 0);
    draw_panel(stage, panel, 0.94F);
    lay_out_keys(left, 1);
    stage.text.draw(teaching.title, left + Vec2(keys, 0), style);
    stage.text.draw(teaching.reason, panel.centre() + to_line, theme::aside);
}

} // namespace gloam::possess

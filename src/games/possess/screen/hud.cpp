#include "games/possess/screen/hud.hpp"

#include "games/possess/screen/hud_abilities.hpp"
#include "games/possess/screen/hud_route.hpp"
#include "games/possess/screen/hud_warnings.hpp"
#include "stage/camera.hpp"

namespace gloam::possess {

Hud::Hud(const Setup& setup, const View& first) : setup_(&setup), banners_(setup) {
    banners_.announce_room(first);
}

void Hud::take(const View& view) {
    banners_.take(view);
    for (const Event& event : view.events) {
        const Sign* const sign = std::get_if<Sign>(&event);
        if (sign != nullptr && sign->what == Sign::What::refused) refusal_ = 1;
    }
}

void Hud::advance(const View& view, Seconds elapsed) {
    constexpr Seconds catching_up{1.2F};
    constexpr Seconds shudder{0.35F};
    clock_.advance(view, elapsed);
    banners_.advance(elapsed);
    refusal_ = saturate(refusal_ - elapsed / shudder);
    const float boss = view.boss() != nullptr ? view.boss()->pool.part() : 0;
    boss_lost_ = std::max(boss, eased(boss_lost_, boss, elapsed, catching_up));
}

void Hud::draw(Stage& stage, const View& view, Vec2 head, bool paused) const {
    const Rules& rules = setup_->rules;
    if (!view.outcome) draw_peril_edges(stage, view.clock, clock_.phase());
    clock_.draw(stage, rules, view);
    draw_route(stage, rules, view);
    draw_abilities(stage, rules, view, refusal_);
    draw_build(stage, rules, view);
    if (const Figure* boss = view.boss()) draw_boss_bar(stage, rules, *boss, boss_lost_);
    if (paused) return;
    banners_.draw(stage);
    if (view.outcome) return;
    draw_teaching(stage, rules, view);
    draw_peril_words(stage, rules, view);
    draw_countdown(stage, view.clock, head);
}

void Hud::draw_over_offer(Stage& stage, const View& view) const {
    const float size = stage.preferences.display.interface_size;
    clock_.draw(stage, setup_->rules, view, std::min(1 / size, 1.0F));
}

} // namespace gloam::possess

#include "games/squad/screen/pointer.hpp"

#include "games/squad/screen/helm/words.hpp"

namespace gloam::squad {

void Pointer::follow(const DeckShot& shot, bool has_bar, bool plans_walks) {
    const auto& heroes = shot.view.company.heroes;
    buttons_ = order_buttons({shot.rules, shot.view, shot.who}, has_bar);
    const std::optional<Cell> before = std::exchange(pointing_, {}).tile;
    const auto pointer = shot.stage.pointer();
    if (!pointer) return;
    for (const OrderButton& button : buttons_) {
        if (button.area.contains(*pointer)) pointing_.order = button.order;
    }
    for (std::size_t i = 0; i < heroes.size(); ++i) {
        if (area_of_hero(i).contains(*pointer)) pointing_.hero = i;
    }
    if (!pointing_.order) pointing_.tile = shot.lens.tile_at(*pointer);
    if (shot.stage.devices.pointer_moved()) has_moved_ = true;
    if (pointing_.tile == before || !pointing_.tile) return;
    route_.clear();
    if (has_moved_ && plans_walks)
        route_ = walk_for(shot.rules, shot.view, heroes[shot.who], *pointing_.tile);
}

void Pointer::rest() {
    route_.clear();
    has_moved_ = false;
}

void Pointer::draw_buttons(Stage& stage) const {
    draw_order_buttons(stage, buttons_, pointing_.order);
}

void Pointer::draw_explanations(const DeckShot& shot, const std::optional<Aim>& aim) const {
    Stage& stage = shot.stage;
    const auto pointer = stage.pointer();
    std::optional<Cell> at = has_moved_ && pointer ? pointing_.tile : std::nullopt;
    if (aim) at = aim->order == Order::look ? std::optional(aim->at) : std::nullopt;
    if (at) {
        draw_route(shot, route_);
        if (const auto words = explain(shot.rules, shot.view, shot.deck, *at))
            draw_explanation(stage, words->title, words->text, shot.lens.to_screen(centre_of(*at)));
    } else if (pointer && pointing_.hero) {
        const Hero& hero = shot.view.company.heroes[*pointing_.hero];
        draw_explanation(stage, shot.rules.backstories[hero.story].name,
                         words_for(shot.rules, hero), {deck_area.max.x + 40, pointer->y - 40});
    } else if (pointer && pointing_.order && has_moved_) {
        const auto& entry = entry_of(*pointing_.order);
        draw_explanation(stage, entry.title, entry.help, *pointer);
    }
}

} // namespace gloam::squad

#pragma once

#include "core/random.hpp"
#include "games/possess/view/view.hpp"

namespace gloam::possess {

// A staged fight that never ends, for behind the menus: she wears each kind in turn, and leaps
// on as it fails. It gives Views like any other, though no rules stand behind them.
class Pageant {
public:
    Pageant(const Setup& setup, Id<Room> room, Vec2 middle);

    const View& step();

private:
    [[nodiscard]] Figure newcomer();
    void play_her_part();
    void take_host(Figure& host);
    void play_foe(Figure& foe, std::size_t place);
    void walk(Figure& figure, Vec2 goal) const;
    void go_on_with_move(Figure& figure);
    void strike(const Figure& figure, const std::optional<Area>& area);
    void hurt(Figure& victim, const Figure& by);
    void fly_missiles();

    const Rules* rules_;
    Vec2 middle_;
    View view_;
    Random random_{1};
    Tag last_tag_ = witch_tag;
    int missiles_shot_ = 0;
};

} // namespace gloam::possess

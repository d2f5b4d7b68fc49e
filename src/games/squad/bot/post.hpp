#pragma once

#include <algorithm>
#include <climits>
#include <optional>
#include <vector>

#include "games/squad/view/aim.hpp"
#include "games/squad/view/command.hpp"
#include "games/squad/view/prowess.hpp"
#include "games/squad/view/view.hpp"
#include "games/squad/view/works.hpp"
#include "world/grid_walk.hpp"

namespace gloam::squad {

// The best of the commands that it is offered.
struct Ballot {
    std::optional<Command> best{};
    float most = 0;

    void offer(const Command& command, float worth) {
        if (worth <= most) return;
        best = command;
        most = worth;
    }
};

// One hero's place in a fight, as the borg weighs it.
struct Post {
    const Rules& rules;
    const View& view;
    std::size_t who;
    const Hero& hero = view.company.heroes[who];
    Terrain known{rules, *view.charts[hero.deck].tiles};

    [[nodiscard]] bool can_act() const { return hero.is_up() && !hero.course; }
    [[nodiscard]] float health() const {
        return static_cast<float>(hero.health) / static_cast<float>(most_health(rules, hero));
    }
    [[nodiscard]] int steps_to(const Sighted& foe) const {
        return foe.deck == hero.deck ? known.board.steps(hero.at, foe.at) : INT_MAX;
    }

    [[nodiscard]] int foes_beside(Cell at) const {
        return static_cast<int>(std::ranges::count_if(view.foes, [&](const Sighted& foe) {
            return foe.deck == hero.deck && foe.mood != Mood::fleeing &&
                   known.board.steps(at, foe.at) <= 1;
        }));
    }

    [[nodiscard]] float fresh_force(Use use) const {
        const auto index = item_for(rules, hero, use);
        return blow_of(rules, hero, index ? &hero.gear[*index] : nullptr);
    }
    [[nodiscard]] float force(Use use) const { return fresh_force(use) * vigour_of(rules, hero); }
    // What she is worth at the front. Tiredness is left out, or two would change places for ever.
    [[nodiscard]] float mettle() const {
        return fresh_force(Use::melee) * (0.2F + health()) *
               static_cast<float>(100 + armour_of(rules, hero)) / 100;
    }

    // She pulls down what the squad has built in her way.
    [[nodiscard]] Command step_to(Cell at) const {
        if (known[at].bodies || known[at].change(Verb::open) != nullptr)
            return {Deed::step, who, at};
        return {Deed::change, who, at, static_cast<std::size_t>(Verb::smash)};
    }
    // Two more blows might fell her.
    [[nodiscard]] bool is_spent() const { return health() < 0.25F; }

    // Round foes if she can, and through only such friends as she is the better of.
    [[nodiscard]] std::vector<Cell> walk_to(const auto& is_goal, int most_turns) const {
        constexpr int cutting_through = 12; // turns
        return cheapest_walk(
            known.board, hero.at,
            [&](Cell at) {
                if (view.foe_at(hero.deck, at) != nullptr) return cutting_through;
                const int turns = turns_for_hero(known[at]);
                const Hero* other =
                    turns > 0 ? hero_at(view.company.heroes, hero.deck, at) : nullptr;
                if (other == nullptr) return turns;
                const Post rival{rules, view,
                                 static_cast<std::size_t>(other - view.company.heroes.data())};
                return !rival.can_act() || mettle() > rival.mettle() ? turns + 1 : 0;
            },
            [](Cell) { return 0; }, is_goal, most_turns);
    }
};

} // namespace gloam::squad

#pragma once

#include "games/squad/view/command.hpp"
#include "games/squad/view/view.hpp"

namespace gloam::squad {

// Something that takes many turns and one key. It gives ordinary Commands, from Views alone.
class Chore {
public:
    enum class Kind : std::uint8_t {
        explore, // loot in sight, and then the unknown, leaning toward the goal
        travel,  // to `place`; in combat only the one hero goes
        onward,  // to the goal and take it, or once it is taken up the stairs
        gather,
        rest,    // until all are well, and none is in training
        hold,    // until the counterattack comes
        outfit,  // hand out the best of the shared inventory
        salvage, // take apart what nobody needs
        order,   // each hero in turn takes a step toward `place`
        work     // on the tile at `place`, with `verb`
    };

    Chore(Kind kind, std::size_t hero, Cell place = {}, Verb verb = Verb::open)
        : kind_(kind), hero_(hero), place_(place), verb_(verb) {}

    [[nodiscard]] Kind kind() const { return kind_; }

    // Nothing, once it is done or can't be.
    std::optional<Command> next(const Rules& rules, const View& view);

private:
    std::optional<Command> explore(const Rules& rules, const View& view, int detour);
    std::optional<Command> go_onward(const Rules& rules, const View& view);
    std::optional<Command> order(const Rules& rules, const View& view);
    std::optional<Command> work(const Rules& rules, const View& view);
    std::optional<Command> head_for(const Rules& rules, const View& view, Cell place, int near);
    std::optional<Command> follow_walk(const Rules& rules, const View& view);

    Kind kind_;
    std::size_t hero_;
    Cell place_;
    Verb verb_;
    std::vector<Cell> walk_; // its next step last
    bool is_into_the_unknown_ = false;
    std::size_t turns_ = 0;
    std::optional<TileId> tile_; // that it began to work on
};

// The known way there, with its next step last. It is empty if there is none.
std::vector<Cell> walk_for(const Rules& rules, const View& view, const Hero& hero, Cell place,
                           int near = 0);

// Whether her way up waits on a counterattack, which is best met where the defences are.
bool must_hold(const View& view, const Hero& hero);

// Whether all who could come are about her.
bool is_gathered(const View& view, const Hero& leader);

} // namespace gloam::squad

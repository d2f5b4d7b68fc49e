#pragma once

#include "core/random.hpp"
#include "games/squad/view/chores.hpp"
#include "games/squad/view/setup.hpp"

namespace gloam::squad {

// One entry of data/squad/bots.toml.
struct BorgSkill {
    float care = 1;        // the chance that it weighs a turn of a fight, and doesn't just lash out
    float rests_below = 0; // the part of the squad's health

    static void fields(auto& self, auto& field) {
        field("care", self.care, Range{0, 1});
        field("rests_below", self.rests_below, Range{0, 1});
    }
};

// Plays whatever is manual, command by command, from the player's View.
class Borg {
public:
    // The Setup must outlive it.
    Borg(const Setup& setup, const std::string& skill, Random random);

    Command think(const View& view);

private:
    Command decide(const View& view);
    std::optional<Command> keep_camp(const View& view, std::size_t leader);
    std::optional<Command> fortify(const View& view, std::size_t leader);
    std::optional<Command> train(const View& view, std::size_t leader);
    std::optional<Command> run(const View& view, Chore::Kind kind, std::size_t hero,
                               Cell place = {});

    const Setup* setup_;
    BorgSkill skill_;
    Random random_;
    std::optional<Chore> chore_;
    std::pair<std::size_t, Cell> chore_for_{};
    int last_blow_ = -100; // the turn on which a hero was last hit, or hit out
    int standing_off_ = 0; // turns for which it has waited for foes to come
    int gathering_ = 0;    // likewise for stragglers
    bool is_resting_ = false;
    bool has_news_ = true; // its gear may want looking at
};

// bot/tactics.cpp: the best single action in a fight. `holds` is whether to let foes come to it.
std::optional<Command> best_rescue(const Rules& rules, const View& view);
std::optional<Command> best_attack(const Rules& rules, const View& view, bool is_careful);
std::optional<Command> best_approach(const Rules& rules, const View& view, bool holds);

} // namespace gloam::squad

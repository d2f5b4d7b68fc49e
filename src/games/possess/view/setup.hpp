#pragma once

#include "games/possess/view/room.hpp"
#include "games/possess/view/rules.hpp"
#include "match/options.hpp"

namespace gloam::possess {

// What is settled before a run. The seed, which draws its rooms from these, is no part of it.
struct Setup {
    Rules rules;
    Named<Room> rooms;
    std::array<std::string, 1> seats{}; // the player's name

    // A run of one room, as --map asks for.
    [[nodiscard]] bool is_try_out() const { return rooms.size() == 1; }
};

// Refuses several rooms that don't make a whole run, and spawn points that name no enemy.
Setup make_setup(Rules rules, std::vector<Room> rooms);

Setup prepare(const MatchOptions& options);

// The lines of the set-up screen.
std::vector<Choice> setup_choices(const Picks& picks);

// The kind that a spawn point names, if it is one that she can wear.
std::optional<Kind> host_named(std::string_view name);

} // namespace gloam::possess

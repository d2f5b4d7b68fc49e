#pragma once

#include "core/colour.hpp"
#include "games/hover/view/arena.hpp"
#include "match/options.hpp"

namespace gloam::hover {

// An entry of data/hover/liveries.toml. No two craft in a round share one, and no rule reads one.
struct Livery {
    std::string title;
    Rgb colour{};

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("colour", self.colour);
    }
};

struct Entrant {
    std::string name;
    Id<Livery> livery;
    bool is_bot = false; // a person's seat stays hers while a bot stands in
};

// What is settled before a round and known to all. The seed is no part of it.
struct Setup {
    Rules rules;
    Named<Livery> liveries;
    Arena arena;
    std::vector<Entrant> seats;
};

Named<Livery> load_liveries();
Arena load_arena(const std::string& name_or_file, const Rules& rules);
Setup prepare(const MatchOptions& options);

// The lines of the set-up screen.
std::vector<Choice> setup_choices(const Picks& picks);

} // namespace gloam::hover

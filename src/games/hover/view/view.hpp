#pragma once

#include "core/shared.hpp"
#include "games/hover/view/event.hpp"
#include "games/hover/view/setup.hpp"
#include "match/outcome.hpp"

namespace gloam::hover {

// Hover has no secrets: every seat is shown the whole arena.
struct View {
    Ticks time{};
    std::optional<Seat> seat{}; // none for an onlooker
    std::vector<Craft> craft{}; // by seat
    std::vector<Rocket> rockets{};
    Shared<std::vector<Flame>> flames{}; // the oldest first; on the wire they go as news
    std::optional<Outcome> outcome{};
    Events events{}; // of the last tick; news as well

    // As the places of rockets and spikes are asked for.
    [[nodiscard]] float now() const { return static_cast<float>(time.count()); }

    static void fields(auto& self, auto& field) {
        field("time", self.time, steps::time);
        field("seat", self.seat);
        field("craft", self.craft);
        field("rockets", self.rockets);
        field("outcome", self.outcome);
    }
};

} // namespace gloam::hover

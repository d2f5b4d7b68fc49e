#pragma once

// What a replay of Hover holds. Old files are read by these fields' names, and by those of Craft,
// Rocket, Flame and the events, so don't rename them.

#include "games/hover/view/view.hpp"

namespace gloam::hover {

struct Happening {
    Event event{};
    Ticks ago{}; // before its frame

    static void fields(auto& self, auto& field) {
        field("ago", self.ago, steps::time);
        field("event", self.event);
    }
};

// The View at one tick, with the events since the frame before. Flames are the replay's traces.
struct Frame {
    Ticks time{};
    std::vector<Craft> craft; // by seat
    std::vector<Rocket> rockets;
    std::vector<Happening> events;
    std::vector<Ticks> highlights; // so far
    std::optional<Outcome> outcome;

    static void fields(auto& self, auto& field) {
        field("time", self.time, steps::time);
        field("craft", self.craft);
        field("rockets", self.rockets);
        field("events", self.events);
        field("highlights", self.highlights, steps::time);
        field("outcome", self.outcome);
    }
};

} // namespace gloam::hover

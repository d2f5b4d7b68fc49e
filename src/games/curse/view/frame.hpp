#pragma once

// What a replay of Curse holds. Old files are read by these fields' names, so don't rename them.

#include "games/curse/view/view.hpp"

namespace gloam::curse {

using Witnesses = std::bitset<most_seats>;

// Something, and the living who perceive it or remember it.
template <class Thing> struct Marked {
    Thing thing{};
    Witnesses by{};
    bool real = true; // or else it is only remembered

    static void fields(auto& self, auto& field) {
        field("thing", self.thing);
        field("by", self.by);
        field("real", self.real);
    }
};

struct Happening {
    Event event{};
    Witnesses by{};
    Ticks ago{}; // before its frame

    static void fields(auto& self, auto& field) {
        field("ago", self.ago, steps::timer);
        field("by", self.by);
        field("event", self.event);
    }
};

// The all-seeing View at one tick, with the events since the frame before.
struct Frame {
    Ticks time{};
    std::vector<Marked<Self>> witches; // by seat
    std::vector<Marked<Item>> items;
    std::vector<Marked<Missile>> missiles;
    std::vector<Marked<Blaze>> blazes;
    std::vector<Marked<Cage>> cages;
    std::vector<Marked<Patch>> patches;
    std::vector<Marked<int>> open_gates;
    std::vector<Happening> events;
    Shared<Story> story;
    std::optional<Outcome> outcome;

    static void fields(auto& self, auto& field) {
        field("time", self.time, steps::time);
        field("witches", self.witches);
        field("items", self.items);
        field("missiles", self.missiles);
        field("blazes", self.blazes);
        field("cages", self.cages);
        field("patches", self.patches);
        field("open_gates", self.open_gates);
        field("events", self.events);
        field("story", self.story);
        field("outcome", self.outcome);
    }
};

// A footprint is laid, or an earlier one vanishes.
struct Trace {
    Ticks time{};
    Footprint laid{};
    std::optional<std::uint32_t> gone{}; // counting all that have been laid, from 0

    static void fields(auto& self, auto& field) {
        field("time", self.time, steps::time);
        field("laid", self.laid);
        field("gone", self.gone);
    }
};

} // namespace gloam::curse

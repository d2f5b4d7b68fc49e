#pragma once

#include "games/curse/rules/play.hpp"

namespace gloam::curse {

// Sixteen witches on the shipped village.
const Setup& full_village();

// Eight witches in a small yard with a house, a narrow door, stacks, bushes and fences, strewn with
// items. They are hardy and never tire, so a match holds a great deal of everything.
const Setup& crowded_yard();

// A match whose players act on whims: they chase each other, wander, and press every button.
class Rabble {
public:
    Rabble(const Setup& setup, std::uint64_t seed);

    // Makes up everyone's inputs, which `meddle` may change, and plays a tick.
    void play(const auto& meddle) {
        for (const Witch& witch : state.witches) inputs_[witch.seat] = whim_of(witch);
        meddle(inputs_);
        events = step(*setup_, state, inputs_);
    }
    void play();
    void play_for(Seconds time);

    [[nodiscard]] View view(Seat seat) const { return observe(*setup_, state, events, seat); }

    State state;
    std::vector<Event> events;

private:
    Input whim_of(const Witch& witch);
    float way_to_nearest(const Witch& witch) const;

    const Setup* setup_;
    Random random_;
    std::vector<Input> inputs_;
};

} // namespace gloam::curse

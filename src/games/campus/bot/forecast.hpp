#pragma once

#include "games/campus/view/floor.hpp"
#include "games/campus/view/rules.hpp"
#include "games/campus/view/visit.hpp"

#include <deque>

namespace gloam::campus::bot {

enum class Peril : std::uint8_t { none, if_upright, always };

// Where the officers will look, for as long as she is neither seen nor heard. It counts time in
// beats, and runs only as far ahead as it is asked.
class Forecast {
public:
    // It takes the doors that she `may_open` to be open, since she could open one at any time.
    Forecast(const OfficerRules& rules, const Floor& floor, Visit now, const OpenGates& may_open,
             Ticks beat);

    // `spot` is in half tiles, from the middle of the first tile. The answer errs toward peril, by
    // as much as she and the officers can move in half a beat.
    Peril peril(Cell spot, int beat);
    const Visit& visit_at(int beat) { return moment(beat).visit; }

private:
    struct Moment {
        Visit visit;
        Visit doors_open;
        Grid<std::uint8_t> perils; // 0 until it is known, and then 1 more than a Peril
    };

    Moment& moment(int beat);
    Peril peril_from(std::size_t officer, Vec2 point, int beat);

    const OfficerRules* rules_;
    const Floor* floor_;
    Visit next_;
    OpenGates may_open_;
    Ticks beat_;
    std::deque<Moment> moments_;
};

} // namespace gloam::campus::bot

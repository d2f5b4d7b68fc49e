#pragma once

#include "games/curse/view/view.hpp"

namespace gloam::curse::bot {

// The news in one View: all to which a person would need time to react.
struct Glimpse {
    Ticks time{};
    Self self;
    std::vector<Figure> witches;
    std::vector<Item> items;
    std::vector<Blaze> blazes;
    std::vector<Cage> cages;
    std::vector<Footprint> new_prints;
    std::vector<Event> events;
};

// Holds each View back for her reaction time.
class Senses {
public:
    explicit Senses(Seconds reaction) : on_the_way_(ticks(reaction).count() + 1) {}

    // Takes in this tick, and gives the one that is only now reaching her mind.
    const Glimpse& relay(const View& view);

private:
    std::vector<Glimpse> on_the_way_; // a ring, so that a tick allocates nothing
    std::size_t next_ = 0;
    std::size_t prints_known_ = 0;
};

} // namespace gloam::curse::bot

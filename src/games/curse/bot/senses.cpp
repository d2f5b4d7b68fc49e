#include "games/curse/bot/senses.hpp"

namespace gloam::curse::bot {

const Glimpse& Senses::relay(const View& view) {
    Glimpse& newest = on_the_way_[next_];
    newest.time = view.time;
    newest.self = view.self;
    newest.witches = view.witches;
    newest.items = view.items;
    newest.blazes = view.blazes;
    newest.cages = view.terrain.cages;
    newest.events = view.events;

    const std::span<const Footprint> prints = *view.footprints;
    const auto found = prints.subspan(std::min(prints_known_, prints.size()));
    newest.new_prints.assign(found.begin(), found.end());
    prints_known_ = prints.size();

    next_ = (next_ + 1) % on_the_way_.size();
    return on_the_way_[next_];
}

} // namespace gloam::curse::bot

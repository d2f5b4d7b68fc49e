#pragma once

#include "core/random.hpp"
#include "games/hover/bot/situation.hpp"

namespace gloam::hover::bot {

// Holds the news back for a bot's reaction time, and lets some of it slip.
class Senses {
public:
    Senses(const Setup& setup, const Skill& skill, Random& random);

    // Takes in a tick. What it gives holds until the next.
    Situation take_in(const View& view);

private:
    struct Glimpse {
        Ticks time{};
        std::vector<Craft> craft;
    };

    void watch_rivals(const View& view);
    void watch_rockets(const View& view);
    void watch_flames(const View& view);
    [[nodiscard]] bool notices(Seat owner, Ticks since) const;

    const Setup* setup_;
    Skill skill_;
    std::uint64_t blind_spots_;
    std::vector<Glimpse> on_the_way_; // a ring, so that a tick allocates nothing
    std::size_t taken_ = 0;
    std::vector<Craft> rivals_;
    std::vector<Motion> rockets_;
    std::vector<Vec2> flames_;
};

} // namespace gloam::hover::bot

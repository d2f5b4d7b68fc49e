#pragma once

// The parts of a View that are sent once, as they happen, and not again in every snapshot.

#include "games/hover/view/view.hpp"

namespace gloam::hover {

// An event, or else a flame that has been laid.
struct News {
    std::optional<Flame> flame{};
    Event event{};

    static void fields(auto& self, auto& field) {
        field("flame", self.flame);
        field("event", self.event);
    }
};

// Turns one viewer's Views, tick by tick, into news.
class Teller {
public:
    std::vector<News> news_in(const View& view);

    // Those laid since the last View that it was given. In the first, that is all of them.
    std::vector<Flame> new_flames(const View& view);

private:
    Ticks told_until_{-1};
};

// Puts news back into Views.
class Hearer {
public:
    // The Setup must outlive it.
    explicit Hearer(const Setup& setup) : rules_(&setup.rules.flame) {}

    void hear(const News& news);

    // Gives the View the flames that still burn, and the events heard since the last one.
    void fill(View& view);

private:
    const FlameRules* rules_;
    Shared<std::vector<Flame>> flames_;
    Events events_;
};

} // namespace gloam::hover

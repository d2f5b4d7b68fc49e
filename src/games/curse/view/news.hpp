#pragma once

// The parts of a View that are sent once, as they happen, and not again in every snapshot.

#include "games/curse/view/view.hpp"

#include <deque>

namespace gloam::curse {

struct PrintChange {
    Footprint print;
    bool gone = false;

    static void fields(auto& self, auto& field) {
        field("print", self.print);
        field("gone", self.gone);
    }
};

// An event, or else a change to the footprints.
struct News {
    std::optional<PrintChange> footprint{};
    Event event{};

    static void fields(auto& self, auto& field) {
        field("footprint", self.footprint);
        field("event", self.event);
    }
};

// Turns one viewer's Views, tick by tick, into news.
class Teller {
public:
    std::vector<News> news_in(const View& view);

private:
    void compare_footprints(const Shared<std::vector<Footprint>>& now);

    Shared<std::vector<Footprint>> told_;
    std::deque<PrintChange> waiting_;
};

// Puts news back into Views.
class Hearer {
public:
    explicit Hearer(const Setup& /*setup*/) {}

    void hear(const News& news);

    // Gives the View all the footprints, and the events heard since the last one.
    void fill(View& view);

private:
    Shared<std::vector<Footprint>> footprints_;
    std::vector<Event> events_;
};

} // namespace gloam::curse

#pragma once

#include "games/hover/view/blend.hpp"
#include "games/hover/view/bounds.hpp"
#include "games/hover/view/charter.hpp"
#include "games/hover/view/news.hpp"
#include "games/hover/view/predictor.hpp"

namespace gloam::hover {

// What the network needs to know of Hover; src/net/online.hpp says what each part is for.
struct Wire {
    using News = hover::News;
    using Teller = hover::Teller;
    using Hearer = hover::Hearer;
    using Bounds = hover::Bounds;
    using Predictor = hover::Predictor;

    static constexpr std::size_t fewest_seats = hover::fewest_seats;
    static constexpr std::size_t most_seats = hover::most_seats;
    static constexpr std::size_t most_at_a_screen = 4;

    // Every craft is in every snapshot, and prediction fills the time between two.
    static constexpr Ticks between_snapshots{3};

    static constexpr auto charter_of = hover::charter_of;
    static constexpr auto setup_from = hover::setup_from;
    static constexpr auto blended = hover::blended;
    static constexpr auto without_presses = hover::without_presses;
    static constexpr auto with_presses_of = hover::with_presses_of;

    static Input leaving() { return {.leave = true}; }

    // Nobody sees more than anyone else, so all may chat with all.
    static bool sees_all(const View& /*view*/) { return false; }
};

} // namespace gloam::hover

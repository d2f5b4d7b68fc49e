#pragma once

#include "games/curse/view/blend.hpp"
#include "games/curse/view/bounds.hpp"
#include "games/curse/view/charter.hpp"
#include "games/curse/view/news.hpp"
#include "games/curse/view/predictor.hpp"

namespace gloam::curse {

// What the network needs to know of Curse; src/net/online.hpp says what each part is for.
struct Wire {
    using News = curse::News;
    using Teller = curse::Teller;
    using Hearer = curse::Hearer;
    using Bounds = curse::Bounds;
    using Predictor = curse::Predictor;

    static constexpr std::size_t fewest_seats = curse::fewest_seats;
    static constexpr std::size_t most_seats = curse::most_seats;
    static constexpr std::size_t most_at_a_screen = 1;
    static constexpr Ticks between_snapshots{2};

    static constexpr auto charter_of = curse::charter_of;
    static constexpr auto setup_from = curse::setup_from;
    static constexpr auto blended = curse::blended;
    static constexpr auto without_presses = curse::without_presses;
    static constexpr auto with_presses_of = curse::with_presses_of;

    static Input leaving() { return {.leave = true}; }
    static bool sees_all(const View& view) { return !view.self.is_alive(); }
};

} // namespace gloam::curse

#pragma once

#include "core/geometry.hpp"

#include <string>
#include <vector>

namespace gloam::squad {

// Something that the squad saw or heard, with the words for it.
struct Event {
    enum class What : std::uint8_t {
        refused,
        note,
        struck,  // a foe, `at`, `from` a hero or a trap
        wounded, // a hero, likewise
        mended,
        flew,    // along `path`
        fired,   // likewise
        blast,   // `amount` is its radius
        changed, // a tile
        worked,  // on one
        defeated,
        handled, // an item
        found,
        heard, // `at` is only a step toward it, `from` the hero
        // All from here on stop a chore.
        sighted,
        fell,
        warned,
        levelled,
        milestone,
        report, // an autopilot's
        // These are what `simulate --events` prints, each with its `subject`.
        deck,
        craft,
        train,
        build,
        trade,
        counterattack
    };

    What what = What::note;
    std::string text{};
    std::size_t deck = 0;
    Cell at{};
    Cell from{};
    int amount = 0;
    std::vector<Cell> path{};
    std::string subject{};

    [[nodiscard]] bool is_news() const {
        return what >= What::sighted || what == What::wounded || what == What::refused;
    }
};

using Events = std::vector<Event>;

} // namespace gloam::squad

#pragma once

#include "core/geometry.hpp"
#include "core/time.hpp"

#include <variant>
#include <vector>

namespace gloam {

// Follows the things in a View from tick to tick, so that each fades in when it is first seen and
// out when it is lost, and can carry some animation of its own.
template <class Thing, class Animation = std::monostate> class Appearances {
public:
    struct Entry {
        Thing now;
        Thing before; // a tick earlier
        bool present = true;
        float shown = 0; // from 0 to 1
        Seconds age{};
        Animation animation{};
    };

    // Call once a tick. `same` says whether two things, a tick apart, are one.
    void follow(const std::vector<Thing>& things, const auto& same) {
        for (Entry& entry : entries_) {
            entry.present = false;
            entry.before = entry.now;
        }
        for (const Thing& thing : things) {
            const auto known = std::ranges::find_if(entries_, [&](const Entry& entry) {
                return !entry.present && same(entry.now, thing);
            });
            if (known == entries_.end()) {
                entries_.push_back({thing, thing});
            } else {
                known->now = thing;
                known->present = true;
            }
        }
    }

    void advance(Seconds elapsed, Seconds fade) {
        for (Entry& entry : entries_) {
            entry.shown = approach(entry.shown, entry.present ? 1 : 0, elapsed / fade);
            entry.age += elapsed;
        }
        std::erase_if(entries_,
                      [](const Entry& entry) { return !entry.present && entry.shown == 0; });
    }

    [[nodiscard]] auto begin() { return entries_.begin(); }
    [[nodiscard]] auto end() { return entries_.end(); }
    [[nodiscard]] auto begin() const { return entries_.begin(); }
    [[nodiscard]] auto end() const { return entries_.end(); }

private:
    std::vector<Entry> entries_;
};

} // namespace gloam

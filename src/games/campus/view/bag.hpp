#pragma once

#include "games/campus/view/rules.hpp"

#include <bitset>
#include <optional>

namespace gloam::campus {

// What she carries: a slot for each Item.
struct Bag {
    Each<Item, int> counts{.range = {0, 99}};
    std::bitset<3> keys{}; // by KeyShape; `counts` has their number
    int pick_wear = 0;     // doors that the lockpick in hand has opened
    Item highlight = Item::key;
    std::optional<Item> equipped{};

    [[nodiscard]] bool has(Item item) const { return counts[item] > 0; }
    [[nodiscard]] bool has(KeyShape shape) const { return keys[static_cast<std::size_t>(shape)]; }

    // The last of its kind leaves her hands free.
    void spend(Item item, int count = 1) {
        counts[item] -= count;
        if (!has(item) && equipped == item) equipped.reset();
    }

    static void fields(auto& self, auto& field) {
        field("counts", self.counts);
        field("keys", self.keys);
        field("pick_wear", self.pick_wear, Range{0, 99});
        field("highlight", self.highlight);
        field("equipped", self.equipped);
    }
};

inline int most_of(Item item, const ItemRules& rules) {
    if (item == Item::key) return static_cast<int>(names_of(KeyShape()).size());
    return item == Item::coin ? rules.most_coins : rules.most;
}

} // namespace gloam::campus

#pragma once

#include "core/fields.hpp"
#include "core/time.hpp"

#include <array>

namespace gloam::curse {

struct AreaDamage {
    static constexpr std::string_view name = "area_damage";
    float radius = 2;
    Seconds lasts{3};
    float damage = 20;
    float at_rim = 0.25F;

    static void fields(auto& self, auto& field) {
        field("radius", self.radius, Range{0.5, 10}, "tiles");
        field("lasts", self.lasts, Range{0.1, 60}, "seconds");
        field("damage", self.damage, Range{0, 1000}, "each second, at the centre");
        field("at_rim", self.at_rim, Range{0, 1}, "the part of that dealt at the rim");
    }
};

struct ChangeSurface {
    static constexpr std::string_view name = "change_surface";
    std::string surface = "slime";
    float radius = 3;
    Seconds lasts{10};

    static void fields(auto& self, auto& field) {
        field("surface", self.surface, Range{}, "what the ground becomes: one of the surfaces");
        field("radius", self.radius, Range{0.5, 10}, "tiles");
        field("lasts", self.lasts, Range{0.1, 600}, "seconds");
    }
};

struct RaiseCage {
    static constexpr std::string_view name = "cage";
    float width = 4;
    float health = 100;
    Seconds lasts{10};

    static void fields(auto& self, auto& field) {
        field("width", self.width, Range{2, 12}, "tiles across, on the inside");
        field("health", self.health, Range{1, 10000}, "damage that its bars can take");
        field("lasts", self.lasts, Range{0.1, 600}, "seconds");
    }
};

struct Teleport {
    static constexpr std::string_view name = "teleport";

    static void fields(auto& /*self*/, auto& /*field*/) {}
};

struct MakeNoise {
    static constexpr std::string_view name = "noise";
    float range = 8;

    static void fields(auto& self, auto& field) {
        field("range", self.range, Range{0, 100}, "tiles, times the surface's volume");
    }
};

using Effect = std::variant<AreaDamage, ChangeSurface, RaiseCage, Teleport, MakeNoise>;

enum class Category { offensive, evasive, consumable };

constexpr auto names_of(Category /*unused*/) {
    return std::to_array<std::string_view>({"offensive", "evasive", "consumable"});
}

struct ItemRules {
    std::string title = "Something";
    std::string icon = "rock";
    Category category = Category::offensive;
    float share = 1;
    float damage = 0;
    bool can_stun = false;
    std::vector<Effect> effects;

    [[nodiscard]] bool is_throwable() const { return category != Category::consumable; }

    template <class Kind> [[nodiscard]] const Kind* effect() const {
        for (const Effect& each : effects) {
            if (const auto* found = std::get_if<Kind>(&each)) return found;
        }
        return nullptr;
    }

    static void fields(auto& self, auto& field) {
        field("title", self.title, Range{}, "its name on screen");
        field("icon", self.icon, Range{}, "its picture, from art/items");
        field("category", self.category, Range{}, "its use");
        field("share", self.share, Range{0, 100}, "how common it is beside the others");
        field("damage", self.damage, Range{0, 1000}, "to whoever it hits in flight");
        field("can_stun", self.can_stun, Range{}, "whether it stuns whoever it hits");
        field("effects", self.effects, Range{}, "what happens where it lands");
    }
};

using ItemKind = Id<ItemRules>;

} // namespace gloam::curse

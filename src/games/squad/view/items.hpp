#pragma once

#include "games/squad/view/tiles.hpp"

// data/squad/items.toml
namespace gloam::squad {

enum class Use : std::uint8_t { material, melee, gun, ammo, missile, armour, medicine, gadget };
constexpr auto names_of(Use /*unused*/) {
    return std::to_array<std::string_view>(
        {"material", "melee", "gun", "ammo", "missile", "armour", "medicine", "gadget"});
}

enum class Edge : std::uint8_t { plain, blade, blunt, bullet };
constexpr auto names_of(Edge /*unused*/) {
    return std::to_array<std::string_view>({"plain", "blade", "blunt", "bullet"});
}

// What a weapon does by itself, once enough blows have charged it.
enum class Special : std::uint8_t { none, sweep, shove, stun, flurry };
constexpr auto names_of(Special /*unused*/) {
    return std::to_array<std::string_view>({"none", "sweep", "shove", "stun", "flurry"});
}

// Only the best that she has for each counts.
enum class Worn : std::uint8_t { nowhere, head, body, back };
constexpr auto names_of(Worn /*unused*/) {
    return std::to_array<std::string_view>({"nowhere", "head", "body", "back"});
}

struct ItemKind {
    std::string title;
    std::string icon; // in art/items
    Rgb colour = white;
    Use use = Use::material;
    int tier = 0; // how far inward it belongs

    // A raw material has a mass and a value. All else has parts, and weighs what they do.
    int mass = 0; // in grams
    int value = 0;
    std::vector<std::string> parts;
    bool recipe = false; // its parts can be put together

    int damage = 0;
    Edge edge = Edge::plain;
    Special special = Special::none;
    int charge = 4;     // blows
    int blast = 0;      // a radius
    std::string leaves; // a tile, where it lands

    std::string ammo;
    int shots = 0; // to a load
    bool pistol = false;
    int noise = 0;
    int range = 0; // beyond the usual

    Worn worn = Worn::nowhere;
    int armour = 0; // percent
    int heals = 0;
    bool tonic = false; // it raises strength for good
    Tool tool = Tool::none;
    int shines = 0;
    bool mirror = false;
    int pockets = 0;
    int burden = 0; // actions sooner that she tires
    int dims = 0;   // tiles less that she sees

    // These are filled in by `link`.
    std::vector<ItemId> pieces{};
    std::optional<ItemId> load{};
    std::optional<TileId> spill{};

    // Its like are all the same, and have no finer properties.
    [[nodiscard]] bool stacks() const {
        return use != Use::melee && use != Use::gun && use != Use::armour;
    }

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("icon", self.icon);
        field("colour", self.colour);
        field("use", self.use);
        field("tier", self.tier, Range{0, 9});
        field("mass", self.mass, Range{0, 1e6});
        field("value", self.value, Range{0, 1e6});
        field("parts", self.parts);
        field("recipe", self.recipe);
        field("damage", self.damage, Range{0, 500});
        field("edge", self.edge);
        field("special", self.special);
        field("charge", self.charge, Range{2, 20});
        field("blast", self.blast, Range{0, 5});
        field("leaves", self.leaves);
        field("ammo", self.ammo);
        field("shots", self.shots, Range{0, 99});
        field("pistol", self.pistol);
        field("noise", self.noise, Range{0, 60});
        field("range", self.range, Range{0, 10});
        field("worn", self.worn);
        field("armour", self.armour, Range{0, 80});
        field("heals", self.heals, Range{0, 500});
        field("tonic", self.tonic);
        field("tool", self.tool);
        field("shines", self.shines, Range{0, 12});
        field("mirror", self.mirror);
        field("pockets", self.pockets, Range{0, 15});
        field("burden", self.burden, Range{0, 3});
        field("dims", self.dims, Range{0, 6});
    }
};

struct Item {
    ItemId kind;
    int count = 1;
    int quirk = 0; // on its damage or its armour; a View has 0 until it is known
    bool is_known = true;
    bool is_flagged = false;
    int loaded = 0;

    static void fields(auto& self, auto& field) {
        field("kind", self.kind);
        field("count", self.count, Range{1, 1e6});
        field("quirk", self.quirk, Range{-9, 9});
        field("is_known", self.is_known);
        field("is_flagged", self.is_flagged);
        field("loaded", self.loaded, Range{0, 99});
    }
};

using Items = std::vector<Item>;

inline int count_of(const Items& items, ItemId kind) {
    int count = 0;
    for (const Item& item : items) count += item.kind == kind ? item.count : 0;
    return count;
}

} // namespace gloam::squad

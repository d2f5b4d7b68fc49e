#include "games/squad/view/rules.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "match/options.hpp"

namespace gloam::squad {
namespace {

template <class T>
Id<T> id_among(const Named<T>& all, std::string_view what, std::string_view name) {
    if (const auto id = all.find(name)) return *id;
    throw Error("there is no {} called {}; {}", what, in_quotes(name), suggest(name, all.names()));
}

std::optional<ItemId> item_if_any(const Rules& rules, const std::string& name) {
    return name.empty() ? std::nullopt : std::optional(rules.item(name));
}

void link_tiles(Rules& rules) {
    constexpr std::size_t longest_sign = 4; // bytes
    for (const std::string& name : rules.tiles.names()) {
        TileKind& tile = rules.tiles.entry(name);
        if (tile.glyph.size() != 1) throw Error("the glyph of {} must be one ASCII sign", name);
        if (tile.sign.size() > longest_sign || plain_text(tile.sign) != tile.sign)
            throw Error("the sign of {} must be one printable character", name);
        for (const auto& [item, count] : tile.cost) static_cast<void>(rules.item(item));
        for (Change& change : tile.changes) {
            change.result = rules.tile(change.into);
            change.spent = item_if_any(rules, change.spends);
            change.yielded = item_if_any(rules, change.yields);
        }
    }
}

// An item's parts come before it, so nothing can be a part of itself.
void link_items(Rules& rules) {
    constexpr std::size_t most_parts = 12;
    constexpr int heaviest = 1'000'000;
    for (const ItemId id : rules.items.ids()) {
        const std::string& name = rules.items.name(id);
        ItemKind& item = rules.items.entry(name);
        item.load = item_if_any(rules, item.ammo);
        if (!item.leaves.empty()) item.spill = rules.tile(item.leaves);
        if (item.use == Use::gun && (!item.load || item.shots == 0)) {
            throw Error("the gun {} needs ammo and shots", name);
        }
        if (item.parts.size() > most_parts) throw Error("{} has over {} parts", name, most_parts);
        if (item.parts.empty()) {
            if (item.recipe) throw Error("the recipe for {} needs parts", name);
            continue;
        }
        item.pieces.clear();
        item.mass = 0;
        item.value = 2 + 6 * item.tier * (item.stacks() ? 1 : item.tier);
        for (const std::string& part : item.parts) {
            const ItemId piece = item.pieces.emplace_back(rules.item(part));
            if (piece >= id)
                throw Error("{} must come before {}, of which it is a part", part, name);
            item.mass += rules.items[piece].mass;
            item.value += rules.items[piece].value;
        }
        if (std::max(item.mass, item.value) > heaviest) throw Error("{} is made of too much", name);
    }
}

void check_bodies(const Rules& rules) {
    for (const auto id : rules.parts.ids()) {
        if (rules.parts[id].letter.size() != 1)
            throw Error("{} needs one letter", rules.parts.name(id));
    }
    for (const auto id : rules.animals.ids()) {
        const Animal& animal = rules.animals[id];
        std::bitset<every<Organ>().size()> organs;
        for (const std::string& name : animal.parts) {
            const PartKind& part = rules.parts[id_among(rules.parts, "part", name)];
            if (part.alien || part.machine) throw Error("{} is no part for an animal", name);
            organs.set(static_cast<std::size_t>(part.organ));
        }
        if (organs.count() != animal.parts.size() ||
            !organs[static_cast<std::size_t>(Organ::trunk)]) {
            throw Error("{} needs a trunk, and at most one of each organ", rules.animals.name(id));
        }
    }
}

// Every ship has these on the way to its end.
void check_way_through(const Rules& rules) {
    const auto is_footing = [&](std::string_view name) {
        return rules.tiles[rules.tile(name)].is_footing();
    };
    for (const char* name : {"stairs_down", "goal", "stairs_up"}) {
        if (!is_footing(name)) throw Error("the tile {} must be safe to walk on", name);
    }
    const Change* const opening = rules.tiles[rules.tile("door")].change(Verb::open);
    if (!is_footing(opening != nullptr ? opening->into : "door"))
        throw Error("the tile door must open into one that is safe to walk on");
}

void check_ship(const Rules& rules) {
    constexpr std::size_t most_decks = 12;
    const ShipRules& ship = rules.ship;
    if (ship.decks.empty() || ship.decks.size() > most_decks) {
        throw Error("ship.decks must list from 1 to {}", most_decks);
    }
    if (ship.width % 20 != 0 || ship.outer_length % 13 != 0 || ship.inner_length % 13 != 0 ||
        ship.inner_length > ship.outer_length) {
        throw Error(
            "ship.width must be a multiple of 20, and its lengths of 13, the inner no longer");
    }
    const auto check_items = [&](const std::vector<std::string>& names) {
        for (const std::string& name : names) static_cast<void>(rules.item(name));
    };
    for (const RoomKind& room : rules.rooms) {
        if (!rules.tiles[rules.tile(room.floor)].is_footing()) {
            throw Error("the floor of {} can't be walked on", in_quotes(room.title));
        }
        std::vector<std::string> tiles = room.sides;
        tiles.insert(tiles.end(), {room.rows, room.pool, room.screen});
        for (const std::string& name : tiles)
            static_cast<void>(rules.tile(name.empty() ? room.floor : name));
    }
    for (std::size_t deck = 0; deck < ship.decks.size(); ++deck) {
        const DeckPlan& plan = rules.plan(deck);
        if (plan.rooms.empty() || plan.finds.empty())
            throw Error("{} needs rooms and finds", ship.decks[deck]);
        for (const std::string& name : plan.rooms) id_among(rules.rooms, "room", name);
        static_cast<void>(rules.tile(plan.wall));
        check_items(plan.finds);
        check_items(plan.reward);
    }
    check_items(rules.heroes.stash);
    check_items(rules.campaign.veteran_salvage);
    for (const Backstory& story : rules.backstories) check_items(story.gear);
}

} // namespace

TileId Rules::tile(std::string_view name) const { return id_among(tiles, "tile", name); }

ItemId Rules::item(std::string_view name) const { return id_among(items, "item", name); }

const DeckPlan& Rules::plan(std::size_t deck) const {
    return decks[id_among(decks, "deck", ship.decks[deck])];
}

Rules load_rules(const std::string& name_or_file) {
    static const Rules shipped = [] {
        Rules all;
        for (const char* name :
             {"rules/everything", "tiles", "items", "parts", "decks", "heroes"}) {
            all = load_toml(data_path(fmt::format("squad/{}.toml", name)), std::move(all));
        }
        return all;
    }();
    if (name_or_file.empty()) return shipped;
    return load_toml(find_named_file("rule set", name_or_file, "squad/rules", ".toml"), shipped);
}

void link(Rules& rules, std::string_view source) {
    constexpr std::size_t most_entries = 1000;
    try {
        if (std::max({rules.tiles.size(), rules.items.size(), rules.parts.size()}) > most_entries) {
            throw Error("it has more than the limit of {} tiles, items or parts", most_entries);
        }
        link_tiles(rules);
        link_items(rules);
        check_bodies(rules);
        check_way_through(rules);
        check_ship(rules);
    } catch (const Error& error) {
        throw Error("{}: {}", source, error.what());
    }
}

std::string rules_as_toml(const Rules& rules) {
    return "# The rules of Squad. To change some, put only those in a file, under their "
           "[section],\n# and give it to --rules. The same file may change or add the tiles, "
           "items, "
           "parts,\n# animals, rooms, decks and backstories of data/squad.\n\n" +
           to_toml(encode(static_cast<const Numbers&>(rules)));
}

} // namespace gloam::squad

// Tiles that change, and tiles that harm.

#include "games/squad/rules/turn.hpp"
#include "world/grid_sight.hpp"

namespace gloam::squad {
namespace {

constexpr int breach_turns = 8; // until the ship's foam seals it
constexpr int breach_reach = 7;

void ruin_loot(Turn& turn, std::size_t deck, Cell at) {
    std::erase_if(turn.state.decks[deck].loot, [&](const Loot& loot) {
        if (loot.at != at) return false;
        turn.show(
            {What::note, fmt::format("The {} is ruined.", turn.kind(loot.item).title), deck, at});
        return true;
    });
}

// It grows by half with each turn running.
Blow harm_of(const TileKind& tile, int& soak, Cell at) {
    const float damage = static_cast<float>(tile.harm) * (1 + 0.5F * static_cast<float>(soak));
    soak = std::min(soak + 1, 20);
    return {.damage = damage, .from = at, .cause = "the " + tile.title};
}

// All that the air can carry is dragged toward it.
void vent(Turn& turn, std::size_t deck, Cell breach) {
    const Board board = turn.board(deck);
    const auto drag = [&](Cell& body) {
        if (!board.is_within(body, breach, breach_reach)) return false;
        const std::vector<Cell> line = turn.terrain(deck).line(body, breach, &TileKind::shots);
        if (!line.empty()) push(turn, deck, body, board.offset(body, line.front()), 1);
        return !line.empty();
    };
    const Blow blow{.damage = 4, .from = breach, .cause = "the vacuum"};
    for (Hero& hero : turn.heroes) {
        if (hero.deck == deck && drag(hero.at)) hurt(turn, hero, blow);
    }
    for (Foe& foe : turn.state.decks[deck].foes) {
        if (foe.health > 0 && drag(foe.at) && !turn.species(foe).stats.is_machine)
            hurt(turn, deck, foe, blow);
    }
}

} // namespace

bool resists(const Species& species, Hazard hazard) {
    if (hazard == Hazard::poison) return species.stats.is_machine;
    return species.stats.flies || (hazard == Hazard::acid && species.trait == Trait::acidproof) ||
           (hazard == Hazard::lava && species.trait == Trait::fireproof);
}

void set_tile(Turn& turn, std::size_t deck, Cell at, TileId tile) {
    Deck& place = turn.state.decks[deck];
    const TileKind& kind = turn.rules.tiles[tile];
    const auto is_here = [&](const auto& mark) { return mark.at == at; };
    place.tiles.edit()[at] = tile;
    place.looked_from.clear();
    std::erase(place.lamps, at);
    std::erase(place.devices, at);
    std::erase_if(place.works, is_here);
    std::erase_if(place.breaches, is_here);
    if (deck < turn.state.charts.size()) std::erase_if(turn.state.charts[deck].rigs, is_here);
    if (kind.shines > 0) place.lamps.push_back(at);
    if (kind.is_device()) place.devices.push_back(at);
    if (kind.role == Role::breach) place.breaches.push_back({at, breach_turns});
}

bool work_on(Turn& turn, std::size_t deck, Cell at, const Change& change, int turns) {
    std::vector<Mark>& works = turn.state.decks[deck].works;
    auto work = std::ranges::find(works, at, &Mark::at);
    if (work == works.end()) work = works.insert(work, {at, 0});
    work->turns += turns;
    const bool is_done = work->turns >= change.turns;
    turn.show({.what = is_done ? What::changed : What::worked,
               .deck = deck,
               .at = at,
               .subject = std::string(name_of(change.verb))});
    if (is_done) set_tile(turn, deck, at, change.result);
    return is_done;
}

void change_tile(Turn& turn, Hero& hero, Cell at, Verb verb) {
    constexpr int din = 9;
    const Rules& rules = turn.rules;
    const TileKind& tile = turn.tile(hero.deck, at);
    const Change* change = tile.change(verb);
    require(turn.board(hero.deck).steps(hero.at, at) == 1, "She must be beside it");
    require(change != nullptr, fmt::format("Nobody can {} the {}", name_of(verb), tile.title));
    const auto is_in_stash = [&](const Item& item) {
        return turn.kind(item).tool == change->needs;
    };
    require(has_tool(rules, hero, change->needs) ||
                (is_calm(rules, hero) && std::ranges::any_of(turn.company.stash, is_in_stash)),
            fmt::format("That needs a {}", name_of(change->needs)));
    require(!change->spent || count_of(turn.company.stash, *change->spent) > 0,
            "That needs " + change->spends);
    require(rules.tiles[change->result].bodies || !turn.is_taken(hero.deck, at),
            "Somebody is in the way");

    if (verb > Verb::shut) make_noise(turn, hero.deck, at, din);
    if (!work_on(turn, hero.deck, at, *change, hero.skills[Skill::tinkering] >= 2 ? 2 : 1)) return;
    if (change->spent) spend(turn.company.stash, *change->spent);
    if (!change->yielded) return;
    stow(rules, turn.company.stash, {*change->yielded});
    turn.tell(What::found, fmt::format("{} salvages some {}.", turn.name(hero),
                                       rules.items[*change->yielded].title));
}

void strike_tile(Turn& turn, std::size_t deck, Cell at, Hero* by) {
    const TileKind& tile = turn.tile(deck, at);
    const Change* smashing = tile.change(Verb::smash);
    ruin_loot(turn, deck, at);
    if (tile.role == Role::hull) {
        set_tile(turn, deck, at, turn.rules.tile("breach"));
        turn.events.push_back(
            {What::warned, "The hull is breached! Get clear, or weld it.", deck, at});
    } else if (tile.role == Role::explosive) {
        set_tile(turn, deck, at, turn.rules.tile("rubble"));
        explode(turn, deck, at, 2, static_cast<float>(tile.harm), by);
    } else if (tile.role == Role::brittle && smashing != nullptr) {
        work_on(turn, deck, at, *smashing, smashing->turns);
    }
}

void explode(Turn& turn, std::size_t deck, Cell at, int radius, float damage, Hero* by) {
    std::vector<Cell> reached;
    const Terrain terrain = turn.terrain(deck);
    each_in_sight(
        terrain.board, at, radius, [&](Cell cell) { return terrain[cell].shots; },
        [&](Cell cell) { reached.push_back(cell); });
    turn.show({.what = What::blast, .deck = deck, .at = at, .amount = radius});
    make_noise(turn, deck, at, 10 * radius, "an explosion");
    const Blow blow{.damage = damage, .from = at, .cause = "the blast", .hero = by};
    for (const Cell cell : reached) {
        if (Foe* foe = turn.foe_at(deck, cell)) hurt(turn, deck, *foe, blow);
        if (Hero* hero = hero_at(turn.heroes, deck, cell)) hurt(turn, *hero, blow);
        if (radius > 1) strike_tile(turn, deck, cell, by);
    }
}

void suffer_hazards(Turn& turn) {
    for (Hero& hero : turn.heroes) {
        const TileKind& tile = turn.tile(hero.deck, hero.at);
        if (tile.is_deadly()) {
            hurt(turn, hero, harm_of(tile, hero.soak, hero.at));
        } else {
            hero.soak = 0;
        }
    }
    for (std::size_t deck = 0; deck < turn.state.decks.size(); ++deck) {
        Deck& place = turn.state.decks[deck];
        for (Foe& foe : place.foes) {
            if (foe.health <= 0 || (foe.mood <= Mood::idle && foe.soak == 0 && !foe.was_seen))
                continue;
            const TileKind& tile = turn.tile(deck, foe.at);
            if (tile.hazard == Hazard::none || tile.harm == 0 ||
                resists(turn.species(foe), tile.hazard)) {
                foe.soak = 0;
                continue;
            }
            if (tile.hazard == Hazard::spikes)
                set_tile(turn, deck, foe.at, turn.rules.tile("rubble"));
            hurt(turn, deck, foe, harm_of(tile, foe.soak, foe.at));
        }
        for (const Mark breach : std::vector(place.breaches)) {
            vent(turn, deck, breach.at);
            if (breach.turns <= 1) set_tile(turn, deck, breach.at, turn.rules.tile("hull"));
        }
        for (Mark& breach : place.breaches) breach.turns = std::max(breach.turns - 1, 0);
    }
}

} // namespace gloam::squad

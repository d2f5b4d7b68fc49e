// How a foe gets about.

#include "core/text.hpp"
#include "games/squad/rules/turn.hpp"
#include "world/grid_walk.hpp"

namespace gloam::squad {

namespace {

// The quickest way that it has of getting through. Only a raider breaks what is in its way.
const Change* way_through(const TileKind& tile, const Foe& foe, const Stats& stats) {
    const Change* best = nullptr;
    for (const Change& change : tile.changes) {
        const bool is_able =
            change.verb == Verb::open
                ? stats.wits >= 2 || foe.is_raider || foe.mood == Mood::hunting
                : stats.tools[static_cast<std::size_t>(change.needs)] && foe.is_raider;
        const bool clears = change.verb != Verb::shut && change.verb != Verb::weld;
        if (is_able && clears && (best == nullptr || change.turns < best->turns)) best = &change;
    }
    return best;
}

// Wings and a thick skin make a hazard nothing to it. Without them, only the witless wade in.
int turns_for_foe(const TileKind& tile, const Foe& foe, const Species& species) {
    if (!tile.bodies) {
        const Change* change = way_through(tile, foe, species.stats);
        return change == nullptr ? 0 : 1 + change->turns * (tile.build == Build::wall ? 4 : 1);
    }
    if (!tile.is_deadly() || resists(species, tile.hazard)) return 1;
    return species.stats.wits == 0 && foe.mood == Mood::hunting ? 4 : 0;
}

// Near her it goes round its fellows, which is how a pack comes to flank.
void plan_walk(Turn& turn, std::size_t deck, Foe& foe, Cell goal) {
    const Terrain terrain = turn.terrain(deck);
    const int distance = terrain.board.steps(foe.at, goal);
    const bool is_close = distance <= 6 && foe.walk.size() <= 12 && foe.mood == Mood::hunting;
    const bool thinks_again = is_close && foe.waited % 4 <= 1;
    if (!foe.walk.empty() && terrain.board.steps(foe.walk.back(), foe.at) == 1 && !thinks_again &&
        terrain.board.steps(foe.walk.front(), goal) <= 1 + distance / 4) {
        return;
    }
    std::vector<Cell> crowd;
    for (const Foe& other : turn.state.decks[deck].foes) {
        if (other.health > 0 && terrain.board.steps(other.at, foe.at) <= 7)
            crowd.push_back(other.at);
    }
    const Species& species = turn.species(foe);
    const int furthest = foe.is_raider || foe.goal_deck != deck ? 1500 : 40;
    const int near = terrain[goal].bodies ? 0 : 1;
    // From afar it is hasty, and settles for a way that is nearly the best.
    foe.walk = cheapest_walk(
        terrain.board, foe.at,
        [&](Cell at) {
            const int turns = turns_for_foe(terrain[at], foe, species);
            return turns > 0 && is_close && std::ranges::count(crowd, at) > 0 ? turns + 4 : turns;
        },
        [&](Cell at) { return terrain.board.steps(at, goal) * (is_close ? 1 : 2); },
        [&](Cell at) { return terrain.board.steps(at, goal) <= near; }, furthest);
}

// Says whether it moved, or worked at what is in its way.
bool take_a_step(Turn& turn, std::size_t deck, Foe& foe) {
    const Cell next = foe.walk.back();
    const TileKind& tile = turn.tile(deck, next);
    if (turns_for_foe(tile, foe, turn.species(foe)) == 0) {
        foe.walk.clear();
        return false;
    }
    if (!tile.bodies) {
        const Change& change = *way_through(tile, foe, turn.species(foe).stats);
        if (change.verb != Verb::open && turn.state.turn % 4 == 0)
            make_noise(turn, deck, next, 8, "heavy blows");
        work_on(turn, deck, next, change, 1);
        foe.stride = 0;
        return true;
    }
    // It climbs over the fallen, and pushes past a fellow that isn't going its way.
    Hero* hero = hero_at(turn.heroes, deck, next);
    Foe* other = turn.foe_at(deck, next);
    const bool queues = other != nullptr && other->mood == foe.mood && other->baffled == 0 &&
                        (other->walk.empty() || other->walk.back() != foe.at);
    if ((hero != nullptr && hero->is_up()) || queues) return false;
    if (other != nullptr) {
        other->at = foe.at;
        if (!other->walk.empty() && other->walk.back() == foe.at) other->walk.pop_back();
    }
    if (hero != nullptr) hero->at = foe.at;
    foe.at = next;
    foe.walk.pop_back();
    if (tile.hazard == Hazard::spikes) foe.stride = 0;
    return true;
}

} // namespace

bool flee(Turn& turn, std::size_t deck, Foe& foe) {
    const Terrain terrain = turn.terrain(deck);
    const auto safety = [&](Cell at) {
        float least = 1e6;
        for (const Hero& hero : turn.heroes) {
            if (hero.deck == deck && hero.is_up())
                least = std::min(least, length_squared(terrain.board.offset(at, hero.at)));
        }
        return least;
    };
    Cell best = foe.at;
    terrain.board.each_beside(foe.at, [&](Cell at) {
        if (terrain[at].is_footing() && safety(at) > safety(best) && !turn.is_taken(deck, at))
            best = at;
    });
    return std::exchange(foe.at, best) != best;
}

bool go_on(Turn& turn, std::size_t deck, Foe& foe) {
    constexpr int pondering = 12;
    constexpr int loitering = 80;
    constexpr int sulking = 900;
    if (foe.baffled > 0) return false;
    const Deck& here = turn.state.decks[deck];
    const Stats& stats = turn.species(foe).stats;
    if (foe.mood == Mood::roaming && (foe.goal == foe.at || foe.waited > 8)) {
        const bool has_arrived = foe.goal == foe.at;
        foe.goal = room_near(turn, deck, foe.at);
        foe.waited = 0;
        foe.walk.clear();
        foe.baffled = has_arrived ? loitering : 0;
        return true;
    }
    const Cell stairs = foe.goal_deck > deck ? here.way_up : here.way_down;
    const Cell goal = foe.goal_deck == deck ? foe.goal : stairs;
    plan_walk(turn, deck, foe, goal);
    if (foe.walk.empty()) {
        foe.baffled = foe.mood == Mood::roaming ? sulking : pondering;
        if (foe.is_raider) return false;
        if (foe.mood != Mood::roaming) foe.mood = Mood::idle;
        foe.goal_deck = deck;
        foe.goal = foe.at;
        return false;
    }

    const bool swims = turn.tile(deck, foe.at).hazard == Hazard::water && !stats.flies;
    foe.stride = std::min(foe.stride + (swims ? stats.water_pace : stats.land_pace), 4);
    if (foe.stride < 2) return true;
    bool has_moved = false;
    while (foe.stride >= 2 && !foe.walk.empty()) {
        foe.stride -= 2;
        if (!take_a_step(turn, deck, foe)) break;
        has_moved = true;
    }
    return has_moved;
}

Cell room_near(Turn& turn, std::size_t deck, Cell at) {
    constexpr int near = 24;
    std::vector<Cell> rooms = turn.state.decks[deck].rooms;
    const Board board = turn.board(deck);
    std::erase_if(rooms, [&](Cell room) { return board.steps(at, room) > near; });
    return rooms.empty() ? at : turn.random.pick(rooms);
}

} // namespace gloam::squad

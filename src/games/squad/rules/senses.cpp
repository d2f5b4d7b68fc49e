// What the squad sees and hears.

#include "core/text.hpp"
#include "games/squad/rules/turn.hpp"
#include "world/grid_sight.hpp"

namespace gloam::squad {
namespace {

struct Eye {
    Cell at{};
    int sight = 0;
    int torch = 0;
};

std::vector<Eye> eyes_on(const Turn& turn, std::size_t deck) {
    std::vector<Eye> eyes;
    for (const Hero& hero : turn.heroes) {
        if (hero.deck != deck) continue;
        eyes.push_back(
            {hero.at, hero.is_up() ? std::min(sight_of(turn.rules, hero), furthest_grid_sight) : 1,
             torch_of(turn.rules, hero)});
    }
    const Terrain terrain = turn.terrain(deck);
    for (const Cell at : turn.state.decks[deck].devices) {
        if (terrain[at].role == Role::camera) eyes.push_back({at, turn.rules.heroes.sight, 0});
    }
    return eyes;
}

// They are kept in two bytes, since a store to one byte could be to anything, and slows the loops.
enum Marking : std::uint8_t { in_line = 1, is_near = 2, by_lamp = 4, by_torch = 8 };

// Only a light that could fall on one of those tiles, and is needed there, is worked out.
void light_up(const Turn& turn, std::size_t deck, std::span<const Eye> eyes,
              std::span<const Cell> tiles, Grid<std::uint16_t>& marks) {
    const Terrain terrain = turn.terrain(deck);
    const Board& board = terrain.board;
    const auto shine = [&](Cell source, int radius, Marking how) {
        const auto is_in_reach = [&](const Eye& eye) {
            return board.steps(eye.at, source) <= eye.sight + radius;
        };
        const auto needs_it = [&](Cell at) {
            return (marks[at] & how) == 0 && board.is_within(at, source, radius);
        };
        if (radius == 0 || std::ranges::none_of(eyes, is_in_reach) ||
            std::ranges::none_of(tiles, needs_it))
            return;
        each_in_sight(
            board, source, radius, [&](Cell at) { return terrain[at].light; },
            [&](Cell at) { marks[at] |= how; });
    };
    constexpr int furthest_light = 12;
    Cell least(INT_MAX);
    Cell most(INT_MIN);
    for (const Cell at : tiles) {
        const Cell way = board.offset(tiles.front(), at);
        least = glm::min(least, way - furthest_light);
        most = glm::max(most, way + furthest_light);
    }
    // On a short ring, the light may come from either way round.
    const bool is_all_round = most.y >= board.size.y / 2 || -least.y >= board.size.y / 2;
    for (const Cell lamp : turn.state.decks[deck].lamps) {
        const Cell way = board.offset(tiles.front(), lamp);
        if (way.x >= least.x && way.x <= most.x &&
            (is_all_round || (way.y >= least.y && way.y <= most.y)))
            shine(lamp, terrain[lamp].shines, by_lamp);
    }
    for (const Eye& eye : eyes) shine(eye.at, eye.torch, by_torch);
    for (const Foe& foe : turn.state.decks[deck].foes) {
        if (turn.species(foe).trait == Trait::glowing) marks[foe.at] |= by_lamp;
    }
}

// Each eye sees what it has a line to, if that is lit or very near. A wall is never in view.
std::vector<Seen> seen_by(const Turn& turn, std::size_t deck, std::span<const Eye> eyes) {
    const Terrain terrain = turn.terrain(deck);
    Grid<std::uint16_t> marks(terrain.board.size);
    std::vector<Cell> tiles;
    const auto is_clear = [&](Cell at) { return terrain[at].light; };
    for (const Eye& eye : eyes) {
        each_in_sight(terrain.board, eye.at, eye.sight, is_clear, [&](Cell at) {
            if (marks[at] == 0 && terrain[at].build != Build::wall) tiles.push_back(at);
            marks[at] |= in_line;
        });
        each_in_sight(terrain.board, eye.at, std::min(turn.rules.heroes.dark_sight, eye.sight),
                      is_clear, [&](Cell at) { marks[at] |= is_near; });
    }
    if (!tiles.empty()) light_up(turn, deck, eyes, tiles, marks);

    std::erase_if(tiles, [&](Cell at) { return marks[at] == in_line; });
    std::ranges::sort(tiles, [](Cell a, Cell b) { return comes_before(a, b); });
    std::vector<Seen> seen(tiles.size());
    std::ranges::transform(tiles, seen.begin(), [&](Cell at) {
        const Glow steady = (marks[at] & by_lamp) != 0 ? Glow::lamp : Glow::dark;
        return Seen{at, (marks[at] & by_torch) != 0 ? Glow::torch : steady};
    });
    return seen;
}

// In most turns none of this changes, and then neither does what is in view.
std::vector<Cell> viewpoints(const Turn& turn, std::size_t deck, std::span<const Eye> eyes) {
    std::vector<Cell> points;
    points.reserve(2 * eyes.size());
    for (const Eye& eye : eyes) points.insert(points.end(), {eye.at, {eye.sight, eye.torch}});
    const Board board = turn.board(deck);
    for (const Foe& foe : turn.state.decks[deck].foes) {
        const auto is_in_reach = [&](const Eye& eye) {
            return board.steps(eye.at, foe.at) <= eye.sight;
        };
        if (turn.species(foe).trait == Trait::glowing && std::ranges::any_of(eyes, is_in_reach))
            points.push_back(foe.at);
    }
    return points;
}

// The walls that border what is seen are remembered with it.
void remember(const Terrain& terrain, Chart& chart) {
    const auto note = [&](Cell at) {
        if ((*chart.tiles)[at] != terrain.tiles[at]) chart.tiles.edit()[at] = terrain.tiles[at];
    };
    for (const Seen& seen : chart.in_view) {
        note(seen.at);
        if (!terrain[seen.at].light) continue;
        terrain.board.each_beside(seen.at, [&](Cell next) {
            if (terrain[next].build == Build::wall) note(next);
        });
    }
}

std::string_view bearing_of(Cell way) {
    constexpr auto bearings = std::to_array<std::string_view>(
        {"east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"});
    return bearings.at(static_cast<std::size_t>(std::lround(angle_of(way) / full_turn * 8 + 8)) %
                       8);
}

} // namespace

void meet(Turn& turn, SpeciesId species) {
    std::vector<Lore>& bestiary = turn.state.bestiary.edit();
    const auto found = std::ranges::find(bestiary, species, &Lore::id);
    ++(found != bestiary.end() ? *found
                               : bestiary.emplace_back(Lore{species, turn.state.species[species]}))
          .meetings;
}

void look(Turn& turn) {
    for (std::size_t index = 0; index < turn.state.charts.size(); ++index) {
        Chart& chart = turn.state.charts[index];
        Deck& deck = turn.state.decks[index];
        const std::vector<Eye> eyes = eyes_on(turn, index);
        if (eyes.empty()) {
            chart.in_view.clear();
            deck.looked_from.clear();
            continue;
        }
        if (std::vector<Cell> points = viewpoints(turn, index, eyes); points != deck.looked_from) {
            deck.looked_from = std::move(points);
            chart.in_view = seen_by(turn, index, eyes);
            remember(turn.terrain(index), chart);
        }

        for (Loot& loot : deck.loot) loot.is_seen = loot.is_seen || chart.seen(loot.at) != nullptr;
        for (Foe& foe : deck.foes) {
            if (foe.was_seen || foe.health <= 0 || chart.seen(foe.at) == nullptr) continue;
            foe.was_seen = true;
            meet(turn, foe.species);
            turn.show(
                {What::sighted, fmt::format("You see {}.", turn.name(index, foe)), index, foe.at});
        }
    }
}

// Walls don't stop it. `what` is how it sounds to heroes who can't see it; with none it is their
// own.
void make_noise(Turn& turn, std::size_t deck, Cell at, int loudness, std::string_view what) {
    constexpr int usual_hearing = 8;
    const Board board = turn.board(deck);
    for (Foe& foe : turn.state.decks[deck].foes) {
        const bool is_calm = foe.mood != Mood::hunting && foe.mood != Mood::fleeing;
        const int reach = loudness * turn.species(foe).stats.hearing / usual_hearing;
        if (is_calm && board.steps(foe.at, at) <= (foe.is_guard ? reach / 2 : reach))
            alert(foe, deck, at);
    }
    if (what.empty() || turn.is_seen(deck, at)) return;

    const Hero* hearer = nullptr;
    int nearest = 3 * loudness;
    for (const Hero& hero : turn.heroes) {
        if (hero.deck != deck || !hero.is_up() || board.steps(hero.at, at) > nearest) continue;
        nearest = board.steps(hero.at, at);
        hearer = &hero;
    }
    if (hearer == nullptr) return;
    const Cell way = board.offset(hearer->at, at);
    const Cell toward(glm::round(unit_or(way, {1, 0}) * 1.3F));
    turn.events.push_back({What::heard,
                           fmt::format("{}{} to the {}.", capitalised(what),
                                       nearest > loudness ? ", far" : ",", bearing_of(way)),
                           deck, hearer->at + toward, hearer->at});
}

} // namespace gloam::squad

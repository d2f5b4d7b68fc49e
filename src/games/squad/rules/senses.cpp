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
    for (const Cell at : turn.state.decks[deck].fixtures) {
        if (terrain[at].role == Role::camera) eyes.push_back({at, turn.rules.heroes.sight, 0});
    }
    return eyes;
}

// Light comes first, and then each eye sees what is lit, or very near. A wall is never in view.
std::vector<Seen> seen_by(const Turn& turn, std::size_t deck, std::span<const Eye> eyes) {
    enum : std::uint8_t { by_lamp = 1, by_torch = 2, listed = 4 };
    const Terrain terrain = turn.terrain(deck);
    const Board& board = terrain.board;
    const auto is_clear = [&](Cell at) { return terrain[at].light; };
    const auto is_in_reach = [&](Cell at, int margin) {
        return std::ranges::any_of(
            eyes, [&](const Eye& eye) { return board.steps(eye.at, at) <= eye.sight + margin; });
    };

    Grid<std::uint8_t> marks(board.size);
    for (const Cell lamp : turn.state.decks[deck].fixtures) {
        const int radius = terrain[lamp].shines;
        if (radius == 0 || !is_in_reach(lamp, radius)) continue;
        each_in_sight(board, lamp, radius, is_clear, [&](Cell at) { marks[at] |= by_lamp; });
    }
    for (const Foe& foe : turn.state.decks[deck].foes) {
        if (turn.species(foe).trait == Trait::glowing) marks[foe.at] |= by_lamp;
    }
    for (const Eye& eye : eyes) {
        if (eye.torch > 0)
            each_in_sight(board, eye.at, eye.torch, is_clear,
                          [&](Cell at) { marks[at] |= by_torch; });
    }

    std::vector<Seen> seen;
    for (const Eye& eye : eyes) {
        each_in_sight(board, eye.at, eye.sight, is_clear, [&](Cell at) {
            const unsigned mark = marks[at];
            if (mark >= listed || terrain[at].build == Build::wall ||
                (mark == 0 && !board.is_within(eye.at, at, turn.rules.heroes.dark_sight))) {
                return;
            }
            marks[at] |= listed;
            const Glow steady = mark == 0 ? Glow::dark : Glow::lamp;
            seen.push_back({at, (mark & by_torch) != 0 ? Glow::torch : steady});
        });
    }
    std::ranges::sort(seen, comes_before, &Seen::at);
    return seen;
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
        chart.in_view.clear();
        if (eyes.empty()) continue;
        chart.in_view = seen_by(turn, index, eyes);
        remember(turn.terrain(index), chart);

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

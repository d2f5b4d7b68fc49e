// What a foe notices, and what it then wants.

#include "core/text.hpp"
#include "games/squad/rules/turn.hpp"

namespace gloam::squad {
namespace {

// Sight is symmetric, so it sees her by the line and the light by which she could see it.
const Hero* noticed_by(const Turn& turn, std::size_t deck, const Foe& foe) {
    const Terrain terrain = turn.terrain(deck);
    const int sight = turn.species(foe).stats.sight / (foe.mood == Mood::asleep ? 3 : 1);
    const Hero* nearest = nullptr;
    int least = std::max(sight, 1) + 1;
    for (const Hero& hero : turn.heroes) {
        const int distance =
            hero.deck == deck && hero.is_up() ? terrain.board.steps(foe.at, hero.at) : INT_MAX;
        if (distance >= least) continue;
        const Seen* seen = turn.state.charts[deck].seen(hero.at);
        const bool is_lit = seen == nullptr || seen->glow != Glow::dark;
        if ((!is_lit && distance > turn.rules.heroes.dark_sight) ||
            terrain.line(foe.at, hero.at, &TileKind::light).empty())
            continue;
        nearest = &hero;
        least = distance;
    }
    return nearest;
}

// The freshest that the air can bring it.
std::optional<Cell> scent_for(const Turn& turn, std::size_t deck, const Foe& foe) {
    constexpr int lingers = 60; // turns
    const Terrain terrain = turn.terrain(deck);
    const int smell = turn.species(foe).stats.smell;
    const std::vector<Mark>& scents = turn.state.decks[deck].scents;
    for (auto scent = scents.rbegin();
         smell > 0 && scent != scents.rend() && turn.state.turn - scent->turns < lingers; ++scent) {
        if (scent->at == foe.at) break;
        if (terrain.board.steps(foe.at, scent->at) <= smell &&
            !terrain.line(foe.at, scent->at, &TileKind::shots).empty()) {
            return scent->at;
        }
    }
    return std::nullopt;
}

void make_for_the_squad(const Turn& turn, std::size_t deck, Foe& foe) {
    const Board board = turn.board(deck);
    const auto remoteness = [&](const Hero& hero) {
        return std::tuple(!hero.is_up(), std::max(hero.deck, deck) - std::min(hero.deck, deck),
                          hero.deck == deck ? board.steps(foe.at, hero.at) : 0);
    };
    const Hero& quarry = *std::ranges::min_element(turn.heroes, {}, remoteness);
    alert(foe, quarry.deck, quarry.at);
}

// The frightened come back. The beaten withdraw, and are gone once they are out of sight.
void go_on_fleeing(Turn& turn, std::size_t deck, Foe& foe) {
    constexpr int fright = 6;
    if (++foe.timer < fright) return;
    if (!foe.is_beaten) {
        alert(foe, deck, foe.at);
    } else if (!turn.is_seen(deck, foe.at) || foe.timer >= 2 * fright) {
        turn.show(
            {.what = What::defeated,
             .text = capitalised(turn.name(deck, foe)) + " squeezes into a duct, and is gone.",
             .deck = deck,
             .at = foe.at});
        defeat(turn, deck, foe, true);
    }
}

} // namespace

void alert(Foe& foe, std::size_t deck, Cell at) {
    if (std::exchange(foe.mood, Mood::hunting) != Mood::hunting) foe.baffled = 0;
    foe.goal_deck = deck;
    foe.goal = at;
    foe.timer = 0;
}

void think(Turn& turn, std::size_t deck, Foe& foe) {
    constexpr int interest = 50; // turns for which it hunts what it has lost
    const Species& species = turn.species(foe);
    if (foe.mood == Mood::fleeing) {
        go_on_fleeing(turn, deck, foe);
        return;
    }
    const bool has_sense =
        species.stats.wits >= 2 || (is_alien(species.breed) && species.breed != Breed::dumb);
    if (4 * foe.health <= species.stats.health && has_sense && !species.stats.is_machine) {
        foe.mood = Mood::fleeing;
        foe.is_beaten = true;
        foe.timer = 0;
        turn.show(
            {What::note, capitalised(turn.name(deck, foe)) + " has had enough.", deck, foe.at});
    } else if (const Hero* hero = noticed_by(turn, deck, foe)) {
        const bool is_roused = foe.mood != Mood::hunting;
        alert(foe, deck, hero->at);
        if (is_roused) make_noise(turn, deck, foe.at, 4, "a cry");
    } else if (foe.is_raider) {
        make_for_the_squad(turn, deck, foe);
    } else if (const auto scent = foe.mood != Mood::asleep && !foe.is_guard && foe.goal_deck == deck
                                      ? scent_for(turn, deck, foe)
                                      : std::nullopt) {
        const int timer = foe.mood == Mood::hunting ? foe.timer : 0;
        alert(foe, deck, *scent);
        foe.timer = timer;
    } else if (foe.mood == Mood::hunting &&
               (++foe.timer > interest || (foe.goal_deck == deck && foe.at == foe.goal))) {
        foe.mood = Mood::idle;
        foe.goal_deck = deck;
        foe.goal = foe.at;
        foe.walk.clear();
    }
}

} // namespace gloam::squad

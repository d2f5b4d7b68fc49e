// What a foe does with its action.

#include "core/text.hpp"
#include "games/squad/rules/turn.hpp"
#include "world/grid_walk.hpp"

namespace gloam::squad {
namespace {

constexpr int foe_range = 7;
constexpr int reloading = 14; // turns, in which it closes in

bool shoots(const Turn& turn, const Foe& foe) {
    if (foe.reload > 0) return false;
    return foe.weapon ? turn.rules.items[*foe.weapon].use == Use::gun
                      : turn.species(foe).stats.is_ranged();
}

bool has_line(const Terrain& terrain, Cell from, Cell to) {
    return terrain.board.is_within(from, to, foe_range) &&
           !terrain.line(from, to, &TileKind::shots).empty();
}

// Those who wait keep watch all round. One who is busy can be taken from the side.
bool is_flanked(const Turn& turn, const Hero& hero) {
    int foes = 0;
    turn.board(hero.deck).each_beside(
        hero.at, [&](Cell at) { foes += int{turn.foe_at(hero.deck, at) != nullptr}; });
    return foes > 1 && hero.strain > 0;
}

void attack(Turn& turn, std::size_t deck, Foe& foe, Hero& hero) {
    const Stats& stats = turn.species(foe).stats;
    const Terrain terrain = turn.terrain(deck);
    const bool is_near = terrain.board.steps(foe.at, hero.at) == 1;
    Blow blow{static_cast<float>(stats.damage),
              stats.form == Form::cut ? Edge::blade : Edge::plain,
              foe.at,
              turn.name(deck, foe),
              nullptr,
              true};
    if (foe.weapon)
        blow.damage =
            std::max(blow.damage, 0.7F * static_cast<float>(turn.rules.items[*foe.weapon].damage));
    if (is_near && is_flanked(turn, hero)) {
        blow.damage *= 1.3F;
        blow.cause += ", from the flank,";
    }
    if (!is_near) {
        std::vector<Cell> line = terrain.line(foe.at, hero.at, &TileKind::shots);
        std::erase_if(line, [&](Cell at) { return !turn.is_seen(deck, at); });
        if (!line.empty()) {
            turn.events.push_back({.what = What::fired,
                                   .deck = deck,
                                   .at = hero.at,
                                   .from = line.front(),
                                   .path = line,
                                   .subject = std::string(name_of(stats.form))});
        }
    }
    foe.strain = std::min(foe.strain + 1, 8);
    if (!is_near) foe.reload = reloading;
    hurt(turn, hero, blow);
    if (stats.form == Form::sting) hero.calm /= 2;
    if (is_near && hero.is_up() && hero.skills[Skill::guard] >= 3 && turn.random.chance(1.0F / 3))
        strike(turn, hero, foe);
    if (is_near && stats.form == Form::ram && turn.random.chance(0.3F)) {
        push(turn, deck, hero.at, turn.board(deck).offset(blow.from, hero.at),
             shove_range(turn.terrain(deck)));
    }
}

// At a camera or a turret, or at the mirror that somebody is holding round a corner.
bool shoot_at_gear(Turn& turn, std::size_t deck, Foe& foe) {
    const Terrain terrain = turn.terrain(deck);
    for (const Cell at : turn.state.decks[deck].devices) {
        const Change* smashing =
            terrain[at].is_device() ? terrain[at].change(Verb::smash) : nullptr;
        if (smashing == nullptr || !has_line(terrain, foe.at, at)) continue;
        turn.show({.what = What::fired,
                   .text = "Something shoots at the " + terrain[at].title + ".",
                   .deck = deck,
                   .at = at,
                   .from = at,
                   .subject = "shot"});
        work_on(turn, deck, at, *smashing, 2);
        foe.reload = reloading;
        return true;
    }
    for (Hero& hero : turn.heroes) {
        if (hero.deck != deck || !hero.is_up() || !has_mirror(turn.rules, hero)) continue;
        bool glints = false;
        terrain.board.each_beside(hero.at, [&](Cell at) {
            glints = glints || (terrain[at].bodies && has_line(terrain, foe.at, at));
        });
        if (!glints || !turn.random.chance(0.3F)) continue;
        foe.reload = reloading;
        const auto mirror = std::ranges::find_if(
            hero.gear, [&](const Item& item) { return turn.kind(item).mirror; });
        if (turn.random.chance(0.5F)) {
            take_one(hero.gear, static_cast<std::size_t>(mirror - hero.gear.begin()));
            turn.tell(What::warned, fmt::format("A shot smashes {}'s mirror.", turn.name(hero)));
        } else {
            hurt(turn, hero,
                 {static_cast<float>(turn.species(foe).stats.damage) / 2, Edge::plain, hero.at,
                  "a guess at her mirror"});
        }
        return true;
    }
    return false;
}

} // namespace

// The weakest of those beside it, or else the nearest that it can shoot.
Hero* victim_of(const Turn& turn, std::size_t deck, const Foe& foe) {
    const Terrain terrain = turn.terrain(deck);
    const auto appeal = [&](const Hero& hero) {
        return std::pair(terrain.board.steps(foe.at, hero.at), hero.health);
    };
    Hero* best = nullptr;
    for (Hero& hero : turn.heroes) {
        if (hero.deck != deck || !hero.is_up() ||
            (best != nullptr && appeal(*best) <= appeal(hero)))
            continue;
        if (appeal(hero).first == 1 ||
            (shoots(turn, foe) && foe.timer == 0 && has_line(terrain, foe.at, hero.at)))
            best = &hero;
    }
    return best;
}

bool act(Turn& turn, std::size_t deck, Foe& foe) {
    bool has_acted = true;
    if (foe.mood == Mood::fleeing) {
        has_acted = flee(turn, deck, foe);
    } else if (foe.mood == Mood::roaming) {
        has_acted = (turn.state.hush == 0 || !is_alien(turn.species(foe).breed)) &&
                    turn.state.turn % 2 == 0 && go_on(turn, deck, foe);
    } else if (Hero* hero = victim_of(turn, deck, foe)) {
        attack(turn, deck, foe, *hero);
    } else {
        has_acted = (shoots(turn, foe) && shoot_at_gear(turn, deck, foe)) || go_on(turn, deck, foe);
    }
    if (has_acted) foe.waited = 0;
    return has_acted;
}

} // namespace gloam::squad

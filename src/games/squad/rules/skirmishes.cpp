// Fights that are settled at once, where combat is on ironman or autopilot.

#include "games/squad/rules/turn.hpp"
#include "games/squad/view/works.hpp"

#include <fmt/ranges.h>

namespace gloam::squad {

namespace {

struct Skirmish {
    std::vector<Foe*> foes{};
    float defences = 0;   // damage a turn, from turrets
    float head_start = 0; // damage that traps and barricades allow before it begins
};

Skirmish skirmish_round(Turn& turn, const Hero& hero) {
    const Board board = turn.board(hero.deck);
    Deck& deck = turn.state.decks[hero.deck];
    Skirmish skirmish;
    const auto is_upon_her = [&](const Foe& foe) {
        return foe.health > 0 && foe.mood == Mood::hunting &&
               board.steps(foe.at, hero.at) <= fight_reach && turn.is_seen(hero.deck, foe.at);
    };
    const auto first = std::ranges::find_if(deck.foes, is_upon_her);
    if (first == deck.foes.end()) return skirmish;
    for (Foe& foe : deck.foes) {
        const bool joins =
            board.steps(foe.at, first->at) <= 10 || (foe.is_raider && first->is_raider);
        if (foe.health > 0 && (joins || is_upon_her(foe))) skirmish.foes.push_back(&foe);
    }
    if (!first->is_raider) return skirmish;

    float delay = 0;
    for (int i = 0; i < (2 * building_reach + 1) * (2 * building_reach + 1); ++i) {
        const Cell at = board.wrapped(
            hero.at + Cell(i % (2 * building_reach + 1), i / (2 * building_reach + 1)) -
            building_reach);
        if (!board.contains(at) || turn.tile(hero.deck, at).cost.empty()) continue;
        const TileKind& tile = turn.tile(hero.deck, at);
        if (tile.role == Role::turret) skirmish.defences += static_cast<float>(tile.harm) / 2;
        if (tile.hazard == Hazard::spikes) skirmish.head_start += static_cast<float>(tile.harm);
        if (tile.shots && !tile.bodies && tile.role == Role::none)
            delay += static_cast<float>(turns_for_hero(tile)) / 2;
    }
    skirmish.head_start += delay * skirmish.defences;
    return skirmish;
}

// Blow for blow, with the healthiest hero always in front. It leaves nobody bleeding.
void settle(Turn& turn, std::size_t deck, const Skirmish& skirmish) {
    const Rules& rules = turn.rules;
    const bool is_veteran = turn.setup.is(Activity::combat, Way::autopilot);
    const float cost =
        static_cast<float>(is_veteran ? rules.campaign.veteran_cost : rules.campaign.ironman_cost) /
        100;
    std::map<std::string, int> beaten;
    const int wounds_before = turn.company.feats.wounds;
    const int turn_before = turn.state.turn;
    float dealt = skirmish.head_start;
    float owed = 0;
    std::size_t left = skirmish.foes.size();
    for (Foe* foe : skirmish.foes) {
        const Stats& stats = turn.species(*foe).stats;
        const float toughness = static_cast<float>(foe->health * 100) /
                                (100 - 0.75F * static_cast<float>(stats.armour));
        for (; dealt < toughness; ++turn.state.turn) {
            Hero& hero = *std::ranges::max_element(turn.heroes, {}, [&](const Hero& one) {
                return one.deck == deck ? one.health : -1;
            });
            if (!hero.is_up()) return;
            const auto weapon = item_for(rules, hero, Use::melee);
            dealt += skirmish.defences +
                     std::max(blow_of(rules, hero, weapon ? &hero.gear[*weapon] : nullptr), 1.0F);
            const std::size_t acting = (left + largest_squad - 1) / largest_squad;
            owed += cost * static_cast<float>(acting) *
                    static_cast<float>(stats.damage * (100 - armour_of(rules, hero))) / 100;
            const int wound = std::min(floor_to_int(owed), hero.health);
            owed -= static_cast<float>(wound);
            hero.health -= wound;
            turn.company.feats.wounds += wound;
            if (!hero.is_up()) hero.course.reset();
        }
        dealt -= toughness;
        --left;
        ++beaten[turn.species(*foe).name];
        foe->was_seen = true;
        turn.show({.what = What::defeated, .deck = deck, .at = foe->at});
        defeat(turn, deck, *foe, is_veteran);
    }
    const int wounds = turn.company.feats.wounds - wounds_before;
    if (!is_veteran) {
        turn.tell(What::warned, fmt::format("There was a fight. It cost {} health.", wounds));
        return;
    }
    turn.tell(What::warned,
              fmt::format("Beat {} in {} turns for {} health, hand to hand to save ammunition, "
                          "with the fittest in front{}.",
                          tally_text(beaten), turn.state.turn - turn_before, wounds,
                          skirmish.head_start + skirmish.defences > 0 ? " and the defences helping"
                                                                      : ""));
}

} // namespace

void settle_fights(Turn& turn) {
    if (turn.setup.is(Activity::combat, Way::manual)) return;
    for (const Hero& hero : turn.heroes) {
        if (!hero.is_up()) continue;
        const Skirmish skirmish = skirmish_round(turn, hero);
        if (!skirmish.foes.empty()) settle(turn, hero.deck, skirmish);
    }
}

} // namespace gloam::squad

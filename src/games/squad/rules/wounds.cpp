// Being hurt, and getting over it.

#include "core/text.hpp"
#include "games/squad/rules/turn.hpp"

namespace gloam::squad {
namespace {

// A blade finds the gaps in armour that stops bullets best.
int through_armour(const Blow& blow, int armour) {
    float part = static_cast<float>(armour) / 100;
    if (blow.edge == Edge::bullet) part = std::min(part * 1.5F, 0.9F);
    if (blow.edge == Edge::blade && blow.hero != nullptr) {
        part *= 0.6F - 0.1F * static_cast<float>(blow.hero->skills[Skill::blades]);
    }
    return std::max(static_cast<int>(std::lround(blow.damage * (1 - part))), 1);
}

void begin_dying(Turn& turn, Hero& hero, std::string_view cause) {
    if (hero.doom > 0 && hero.doom <= turn.rules.heroes.rescue + 1) return;
    hero.doom = turn.rules.heroes.rescue + 1;
    turn.events.push_back({What::warned,
                           fmt::format("{} is dying of {}! Revive her within {} turns.",
                                       turn.name(hero), cause, turn.rules.heroes.rescue),
                           hero.deck, hero.at});
}

// No alien's body is left to be looked at.
void dispose_of(Turn& turn, std::size_t deck, const Foe& dead) {
    constexpr int near = 8;
    const Board board = turn.board(deck);
    const auto tell = [&](std::string_view text) {
        turn.show({What::note, std::string(text), deck, dead.at});
    };
    if (turn.species(dead).stats.is_machine || turn.state.passing == Passing::bursts) {
        tell("It blows itself up.");
        explode(turn, deck, dead.at, 1, 2, nullptr);
        return;
    }
    if (turn.state.passing == Passing::melts) {
        tell("It melts in our air.");
        return;
    }
    for (Foe& foe : turn.state.decks[deck].foes) {
        if (foe.health <= 0 || !is_alien(turn.species(foe).breed) ||
            board.steps(foe.at, dead.at) > near)
            continue;
        foe.stun = std::max(foe.stun, 1);
        tell(capitalised(turn.name(deck, foe)) + " stops to drag it into a duct.");
        return;
    }
    tell("Something drags it into a duct.");
}

int calm_lost_to_foes(const Turn& turn, const Hero& hero) {
    constexpr int near = 4;
    const Board board = turn.board(hero.deck);
    const bool is_beset =
        std::ranges::any_of(turn.state.decks[hero.deck].foes, [&](const Foe& foe) {
            return foe.mood == Mood::hunting && foe.health > 0 &&
                   board.steps(foe.at, hero.at) <= near && turn.is_seen(hero.deck, foe.at);
        });
    return is_beset ? std::max(hero.calm - full_calm / 2, 1) : 0;
}

} // namespace

void stun(Foe& foe) {
    constexpr int turns = 2;
    constexpr int respite = 8;
    if (foe.steadiness > 0) return;
    foe.stun = turns;
    foe.steadiness = turns + respite;
}

void defeat(Turn& turn, std::size_t deck, Foe& foe, bool yields) {
    foe.health = 0;
    ++turn.company.feats.foes;
    if (foe.was_seen) meet(turn, foe.species);
    for (Hero& hero : turn.heroes) hero.affinity = 0;
    if (!yields) return;
    gain_experience(turn, turn.species(foe).stats.threat());
    if (foe.weapon && turn.random.chance(0.3F) &&
        !turn.setup.is(Activity::exploration, Way::ironman)) {
        turn.state.decks[deck].loot.push_back(
            {foe.at, fresh_item(turn.rules, turn.random, *foe.weapon), false, true});
    }
}

void hurt(Turn& turn, std::size_t deck, Foe& foe, const Blow& blow) {
    if (foe.health <= 0) return;
    const Species& species = turn.species(foe);
    const int damage = std::min(through_armour(blow, species.stats.armour), foe.health);
    const std::string name = turn.name(deck, foe);
    foe.health -= damage;
    turn.show({What::struck,
               fmt::format("{} hits {} for {}.", capitalised(blow.cause), name, damage), deck,
               foe.at, blow.from, damage});
    if (blow.hero != nullptr) {
        Feats& feats = turn.company.feats;
        (blow.is_melee ? feats.melee_damage : feats.other_damage) += damage;
    }
    if (foe.health > 0) {
        if (foe.mood != Mood::fleeing)
            alert(foe, deck, blow.hero != nullptr ? blow.hero->at : foe.goal);
        return;
    }
    turn.show({.what = What::defeated,
               .text = capitalised(name) + " is dead.",
               .deck = deck,
               .at = foe.at});
    defeat(turn, deck, foe, true);
    if (is_alien(species.breed)) dispose_of(turn, deck, foe);
}

// Only a hazard can kill, or a cut that is left to bleed for as long again as a rescue may take.
void hurt(Turn& turn, Hero& hero, const Blow& blow) {
    const bool is_in_hazard = turn.tile(hero.deck, hero.at).is_deadly();
    if (!hero.is_up()) {
        if (is_in_hazard) begin_dying(turn, hero, blow.cause);
        return;
    }
    const int damage = std::min(
        through_armour(blow, is_in_hazard && !blow.is_melee ? 0 : armour_of(turn.rules, hero)),
        hero.health);
    hero.health -= damage;
    hero.calm =
        std::max(hero.calm - damage * (12 - turn.rules.backstories[hero.story].nerve) / 4, 0);
    turn.company.feats.wounds += damage;
    turn.events.push_back(
        {What::wounded,
         fmt::format("{} hits {} for {}.", capitalised(blow.cause), turn.name(hero), damage),
         hero.deck, hero.at, turn.is_seen(hero.deck, blow.from) ? blow.from : hero.at, damage});
    if (hero.is_up()) return;
    hero.course.reset();
    ++turn.company.feats.falls;
    turn.events.push_back(
        {What::fell, turn.name(hero) + " falls unconscious.", hero.deck, hero.at});
    if (is_in_hazard) {
        begin_dying(turn, hero, blow.cause);
    } else if (blow.edge == Edge::blade) {
        hero.doom = 2 * turn.rules.heroes.rescue + 1;
        turn.events.back().text += " She is bleeding, and must not be left.";
    }
}

// Reviving needs no supplies, and pulls her out of a hazard.
void mend(Turn& turn, Hero& hero, Cell at) {
    const Rules& rules = turn.rules;
    Hero* patient = hero_at(turn.heroes, hero.deck, at);
    require(patient != nullptr && turn.board(hero.deck).steps(hero.at, at) <= 1,
            "She can mend only herself or a neighbour");
    const auto supplies = item_for(rules, hero, Use::medicine);
    const int rank = hero.skills[Skill::medicine];
    const int wanting = most_health(rules, *patient) - patient->health;
    require(wanting > 0, turn.name(*patient) + " is unhurt");
    require(supplies || !patient->is_up(), turn.name(hero) + " has no medicine at hand");

    const bool revives = !patient->is_up();
    int health = revives ? 12 + 8 * rank : 0;
    if (supplies) health += turn.kind(take_one(hero.gear, *supplies)).heals * (4 + rank) / 4;
    health = std::clamp(health, 1, wanting);
    patient->health += health;
    patient->doom = 0;
    if (revives && turn.tile(hero.deck, at).is_deadly())
        patient->at = free_tile_near(turn, hero.deck, hero.at).value_or(at);
    turn.events.push_back(
        {What::mended,
         fmt::format("{} {} {}.", turn.name(hero), revives ? "revives" : "patches up",
                     patient == &hero ? "herself" : turn.name(*patient)),
         hero.deck, patient->at, hero.at, health});
}

void recover(Turn& turn, const Hero* actor, bool is_restful) {
    constexpr int most_strain = 24;
    for (Hero& hero : turn.heroes) {
        const bool fights = turn.is_in_combat(hero);
        hero.strain = &hero == actor && fights ? std::min(hero.strain + 1, most_strain)
                                               : std::max(hero.strain - 1, 0);
        if (&hero != actor) hero.momentum = 0;
        const int lost = fights ? calm_lost_to_foes(turn, hero) : 0;
        hero.calm = std::clamp(hero.calm + (lost > 0 ? -lost : 4), 0, full_calm);

        if (hero.doom > 0) {
            if (hero.doom == turn.rules.heroes.rescue + 2) begin_dying(turn, hero, "her wounds");
            if (--hero.doom == 0) turn.state.ending = Ending::bereaved;
            if (hero.doom == 5)
                turn.tell(What::warned, turn.name(hero) + " has five turns to live!");
        } else if (!fights && (is_restful || hero.course) && hero.soak == 0) {
            hero.health = std::min(hero.health + 1, most_health(turn.rules, hero));
        }
    }
}

} // namespace gloam::squad

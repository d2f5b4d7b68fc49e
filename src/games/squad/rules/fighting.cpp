// The squad's blows, shots and throws.

#include "core/text.hpp"
#include "games/squad/rules/turn.hpp"

namespace gloam::squad {
namespace {

constexpr int most_affinity = 5;

void reveal_quirk(Turn& turn, Item& item) {
    if (std::exchange(item.is_known, true) || item.quirk == 0) return;
    turn.tell(What::note, fmt::format("This {} proves {} ({:+}).", turn.kind(item).title,
                                      item.quirk > 0 ? "well made" : "shoddy", item.quirk));
}

// Her blow with it, which adds to her affinity. Null is her fists.
Blow wield(Turn& turn, Hero& hero, Item* item) {
    const std::optional<ItemId> kind = item != nullptr ? std::optional(item->kind) : std::nullopt;
    if (std::exchange(hero.in_hand, kind) != kind) hero.affinity = hero.charge = 0;
    if (item != nullptr) reveal_quirk(turn, *item);
    const float damage = blow_of(turn.rules, hero, item) * vigour_of(turn.rules, hero) *
                         (1 + 0.04F * static_cast<float>(hero.affinity));
    hero.affinity = std::min(hero.affinity + 1, most_affinity);
    return {damage, item != nullptr ? turn.kind(*item).edge : Edge::plain, hero.at, turn.name(hero),
            &hero};
}

void frighten(Turn& turn, const Hero& hero, Foe& foe) {
    const int rank = hero.skills[Skill::menace];
    const Species& species = turn.species(foe);
    const float chance =
        (0.35F + 0.13F * static_cast<float>(rank)) * (species.is_huge() ? 0.4F : 1);
    if (foe.health <= 0 || species.stats.is_machine || !turn.random.chance(chance)) return;
    foe.mood = Mood::fleeing;
    foe.timer = 0;
    turn.show({What::note, capitalised(turn.name(hero.deck, foe)) + " flees from her charge.",
               hero.deck, foe.at});
}

void each_foe_beside(Turn& turn, std::size_t deck, Cell at, const auto& visit) {
    turn.board(deck).each_beside(at, [&](Cell next) {
        if (Foe* foe = turn.foe_at(deck, next)) visit(*foe);
    });
}

void release(Turn& turn, Hero& hero, Foe& foe, const ItemKind& weapon, const Blow& blow) {
    turn.tell(What::note,
              fmt::format("Her {} releases a {}.", weapon.title, name_of(weapon.special)));
    switch (weapon.special) {
    case Special::sweep:
        each_foe_beside(turn, hero.deck, hero.at,
                        [&](Foe& other) { hurt(turn, hero.deck, other, blow); });
        break;
    case Special::shove:
        push(turn, hero.deck, foe.at, turn.board(hero.deck).offset(hero.at, foe.at),
             shove_range(turn.terrain(hero.deck)) + 1);
        break;
    case Special::stun: stun(foe); break;
    default: hurt(turn, hero.deck, foe, blow);
    }
}

// From her own pockets, or else from the shared inventory if she is calm.
Items* source_of_ammo(Turn& turn, Hero& hero, const ItemKind& gun) {
    const ItemId load = gun.load.value_or(ItemId());
    if (count_of(hero.gear, load) > 0) return &hero.gear;
    return is_calm(turn.rules, hero) && count_of(turn.company.stash, load) > 0 ? &turn.company.stash
                                                                               : nullptr;
}

void load(Hero& hero, std::size_t index, const ItemKind& gun, Items& source) {
    hero.gear[index].loaded = gun.shots;
    spend(source, gun.load.value_or(ItemId()));
}

// Cuts the course short at the first body in its way, and hurts that. Says whether there was one.
bool hit_first(Turn& turn, std::size_t deck, std::vector<Cell>& course, const Blow& blow, What what,
               const std::string& subject) {
    const auto hit = std::ranges::find_if(course, [&](Cell at) {
        const Hero* hero = hero_at(turn.heroes, deck, at);
        // Her friends duck what is aimed past them, but not what comes off a wall.
        const bool is_stray =
            std::ranges::any_of(course.begin(), std::ranges::find(course, at),
                                [&](Cell before) { return !turn.tile(deck, before).shots; });
        return turn.foe_at(deck, at) != nullptr || (hero != nullptr && hero->is_up() && is_stray);
    });
    const bool hits = hit != course.end();
    if (hits) course.erase(hit + 1, course.end());
    std::vector<Cell> shown = course;
    std::erase_if(shown, [&](Cell at) {
        return !turn.is_seen(deck, at) && (*turn.state.charts[deck].tiles)[at] == unknown_tile;
    });
    turn.events.push_back({.what = what,
                           .deck = deck,
                           .at = shown.empty() ? blow.from : shown.back(),
                           .from = blow.from,
                           .path = shown,
                           .subject = subject});
    if (!hits || blow.damage <= 0) return hits;
    if (Foe* foe = turn.foe_at(deck, course.back())) {
        hurt(turn, deck, *foe, blow);
    } else {
        hurt(turn, *hero_at(turn.heroes, deck, course.back()),
             {blow.damage, blow.edge, blow.from, "a ricochet"});
    }
    return true;
}

} // namespace

void strike(Turn& turn, Hero& hero, Foe& foe) {
    constexpr int din = 4;
    const auto index = item_for(turn.rules, hero, Use::melee);
    Item* const weapon = index ? &hero.gear[*index] : nullptr;
    Blow blow = wield(turn, hero, weapon);
    blow.is_melee = true;
    if (foe.mood == Mood::asleep) blow.damage *= 1.5F;
    if (foe.was_seen) meet(turn, foe.species);
    hurt(turn, hero.deck, foe, blow);
    make_noise(turn, hero.deck, foe.at, din);

    if (blow.edge == Edge::blunt &&
        turn.random.chance(0.1F + 0.05F * static_cast<float>(hero.skills[Skill::clubs])))
        stun(foe);
    if (hero.momentum >= 2) {
        frighten(turn, hero, foe);
        if (hero.skills[Skill::menace] >= 3)
            each_foe_beside(turn, hero.deck, foe.at,
                            [&](Foe& other) { frighten(turn, hero, other); });
    }
    if (weapon == nullptr || turn.kind(*weapon).special == Special::none) return;
    hero.charge = std::min(hero.charge + 1, turn.kind(*weapon).charge);
    if (hero.charge < turn.kind(*weapon).charge || foe.health <= 0) return;
    hero.charge = 0;
    release(turn, hero, foe, turn.kind(*weapon), blow);
}

void shove(Turn& turn, Hero& hero, Cell at) {
    const Board board = turn.board(hero.deck);
    Foe* foe = turn.foe_at(hero.deck, at);
    require(foe != nullptr && board.steps(hero.at, at) == 1, "She can shove only a foe beside her");
    const int tiles = shove_range(turn.terrain(hero.deck));
    turn.events.push_back(
        {What::struck, fmt::format("{} shoves {}.", turn.name(hero), turn.name(hero.deck, *foe)),
         hero.deck, at, hero.at});
    push(turn, hero.deck, foe->at, board.offset(hero.at, at),
         turn.species(*foe).is_huge() ? (tiles + 1) / 2 : tiles);
    alert(*foe, hero.deck, hero.at);
}

void shoot(Turn& turn, Hero& hero, Cell at) {
    const auto index = item_for(turn.rules, hero, Use::gun);
    require(index.has_value(), turn.name(hero) + " has no gun");
    const ItemKind& gun = turn.kind(hero.gear[*index]);
    bool is_beset = false;
    each_foe_beside(turn, hero.deck, hero.at, [&](const Foe&) { is_beset = true; });
    require(hero.gear[*index].loaded > 0, fmt::format("Her {} is empty", gun.title));
    require(gun.pistol || !is_beset, "Only a pistol can be fired with a foe beside her");
    const Terrain terrain = turn.terrain(hero.deck);
    std::vector<Cell> course = course_of_shot(terrain, hero.at, at, shot_range(terrain, gun));
    require(!course.empty(), "She has no line of fire to there");

    const Blow blow = wield(turn, hero, &hero.gear[*index]);
    Items* const source = source_of_ammo(turn, hero, gun);
    if (--hero.gear[*index].loaded == 0 && hero.skills[Skill::shooting] >= 2 && source != nullptr)
        load(hero, *index, gun, *source);
    const bool hits = hit_first(turn, hero.deck, course, blow, What::fired, "gun");
    make_noise(turn, hero.deck, hero.at, gun.noise);
    if (gun.blast > 0) explode(turn, hero.deck, course.back(), gun.blast, blow.damage / 2, &hero);
    for (const Cell cell : course) {
        if (cell != course.back() || !hits) strike_tile(turn, hero.deck, cell, &hero);
    }
}

void reload(Turn& turn, Hero& hero) {
    const auto index = item_for(turn.rules, hero, Use::gun);
    require(index.has_value(), turn.name(hero) + " has no gun");
    const ItemKind& gun = turn.kind(hero.gear[*index]);
    Items* const source = source_of_ammo(turn, hero, gun);
    require(hero.gear[*index].loaded < gun.shots, "It is full");
    require(source != nullptr,
            "She has no " + turn.rules.items[gun.load.value_or(ItemId())].title + " at hand");
    load(hero, *index, gun, *source);
    turn.tell(What::handled, fmt::format("{} reloads.", turn.name(hero)), "reload");
}

void hurl(Turn& turn, Hero& hero, Cell at) {
    const auto index = item_for(turn.rules, hero, Use::missile);
    require(index.has_value(), turn.name(hero) + " has nothing to throw");
    const Terrain terrain = turn.terrain(hero.deck);
    std::vector<Cell> course = course_of_throw(terrain, hero.at, at, throw_range(terrain, hero));
    require(!course.empty(), "She can't throw to there");

    Item item = take_one(hero.gear, *index);
    const ItemKind& kind = turn.kind(item);
    Blow blow = wield(turn, hero, &item);
    const float burst = kind.blast > 0 ? std::exchange(blow.damage, 0) : 0;
    hit_first(turn, hero.deck, course, blow, What::flew, kind.icon);
    const Cell end = course.back();
    const auto spill_on = [&](Cell cell) {
        const TileKind& tile = turn.tile(hero.deck, cell);
        if (kind.spill && tile.build == Build::ground && tile.hazard == Hazard::none)
            set_tile(turn, hero.deck, cell, *kind.spill);
    };
    spill_on(end);
    if (kind.blast > 0) {
        explode(turn, hero.deck, end, kind.blast, burst, &hero);
    } else if (!kind.spill && turn.tile(hero.deck, end).is_footing()) {
        turn.state.decks[hero.deck].loot.push_back({end, item, true, true});
    }
}

void fire_turrets(Turn& turn) {
    constexpr int range = 8;
    for (std::size_t deck = 0; deck < turn.state.charts.size(); ++deck) {
        // A blast may take some from the list.
        for (const Cell at : std::vector(turn.state.decks[deck].devices)) {
            const Terrain terrain = turn.terrain(deck);
            if (terrain[at].role != Role::turret || (turn.state.turn + at.x + at.y) % 2 != 0)
                continue;
            for (Foe& foe : turn.state.decks[deck].foes) {
                if (foe.health <= 0 || !terrain.board.is_within(at, foe.at, range)) continue;
                const std::vector<Cell> line = terrain.line(at, foe.at, &TileKind::shots);
                if (line.empty()) continue;
                turn.show({.what = What::fired,
                           .deck = deck,
                           .at = foe.at,
                           .from = at,
                           .path = line,
                           .subject = "turret"});
                hurt(turn, deck, foe,
                     {static_cast<float>(terrain[at].harm), Edge::plain, at, "the turret"});
                break;
            }
        }
    }
}

} // namespace gloam::squad

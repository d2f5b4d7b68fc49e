#include "games/squad/view/prowess.hpp"

namespace gloam::squad {
namespace {

constexpr int middling = 4; // of a stat

// The sum over what she has on her head, her body and her back.
int worn_sum(const Rules& rules, const Hero& hero, const auto& value) {
    int sum = 0;
    for (const Worn worn : {Worn::head, Worn::body, Worn::back}) {
        if (const auto index = item_for(rules, hero, Use::armour, worn)) {
            sum += value(rules.items[hero.gear[*index].kind], hero.gear[*index]);
        }
    }
    return sum;
}

bool carries(const Rules& rules, const Hero& hero, const auto& is_it) {
    return std::ranges::any_of(hero.gear,
                               [&](const Item& item) { return is_it(rules.items[item.kind]); });
}

float with_skill(float value, int rank) { return value * (1 + 0.15F * static_cast<float>(rank)); }

} // namespace

int strength_of(const Rules& rules, const Hero& hero) {
    return rules.backstories[hero.story].strength + hero.tonics;
}

int most_health(const Rules& rules, const Hero& hero) {
    return rules.heroes.health * (16 + rules.backstories[hero.story].toughness - middling) / 16;
}

int sight_of(const Rules& rules, const Hero& hero) {
    const int dimmed =
        worn_sum(rules, hero, [](const ItemKind& kind, const Item&) { return kind.dims; });
    return std::max(rules.heroes.sight + rules.backstories[hero.story].eyes - dimmed, 2) +
           int{has_mirror(rules, hero)};
}

int torch_of(const Rules& rules, const Hero& hero) {
    int most = 0;
    for (const Item& item : hero.gear) most = std::max(most, rules.items[item.kind].shines);
    return most;
}

int armour_of(const Rules& rules, const Hero& hero) {
    constexpr int most = 80;
    const int worn = worn_sum(rules, hero, [](const ItemKind& kind, const Item& item) {
        return kind.armour > 0 ? kind.armour + 2 * item.quirk : 0;
    });
    return std::clamp(worn + 4 * hero.skills[Skill::guard], 0, most);
}

std::size_t pockets_of(const Rules& rules, const Hero& hero) {
    const int packed =
        worn_sum(rules, hero, [](const ItemKind& kind, const Item&) { return kind.pockets; });
    return static_cast<std::size_t>(std::clamp(4 + strength_of(rules, hero) + packed, 5, 20));
}

int wind_of(const Rules& rules, const Hero& hero) {
    const int burden =
        worn_sum(rules, hero, [](const ItemKind& kind, const Item&) { return kind.burden; });
    return std::max(rules.heroes.wind + 2 * hero.skills[Skill::stamina] - burden, 1);
}

float vigour_of(const Rules& rules, const Hero& hero) {
    const int over = std::max(hero.strain - wind_of(rules, hero) + 1, 0);
    return std::max(1 - 0.15F * static_cast<float>(over), 0.4F);
}

bool is_calm(const Rules& rules, const Hero& hero) {
    return 2 * hero.calm > full_calm && 5 * hero.health > most_health(rules, hero);
}

bool has_tool(const Rules& rules, const Hero& hero, Tool tool) {
    return tool <= Tool::hands ||
           carries(rules, hero, [&](const ItemKind& kind) { return kind.tool == tool; });
}

bool has_mirror(const Rules& rules, const Hero& hero) {
    return carries(rules, hero, [](const ItemKind& kind) { return kind.mirror; });
}

float blow_of(const Rules& rules, const Hero& hero, const Item* weapon) {
    const float brawn = 1 + 0.05F * static_cast<float>(strength_of(rules, hero) - middling);
    if (weapon == nullptr) return static_cast<float>(rules.heroes.fists) * brawn;
    const ItemKind& kind = rules.items[weapon->kind];
    const auto damage = static_cast<float>(std::max(kind.damage + weapon->quirk, 1));
    if (kind.use == Use::gun) return with_skill(damage, hero.skills[Skill::shooting]);
    if (kind.use == Use::missile) return with_skill(damage, hero.skills[Skill::throwing]);
    return with_skill(damage * brawn,
                      hero.skills[kind.edge == Edge::blunt ? Skill::clubs : Skill::blades]);
}

float merit_of(const Rules& rules, const Hero& hero, const Item& item) {
    const ItemKind& kind = rules.items[item.kind];
    Item known = item;
    if (!item.is_known) known.quirk = 0;
    switch (kind.use) {
    case Use::melee:
        return blow_of(rules, hero, &known) * (kind.special == Special::none ? 1 : 1.12F);
    case Use::gun: return blow_of(rules, hero, &known) + (item.loaded > 0 ? 100.0F : 0.0F);
    case Use::missile: return blow_of(rules, hero, &known) * static_cast<float>(1 + kind.blast);
    case Use::armour:
        return static_cast<float>(kind.armour + 2 * known.quirk + kind.pockets + kind.shines -
                                  3 * kind.burden - kind.dims);
    default: return static_cast<float>(kind.heals);
    }
}

std::optional<std::size_t> item_for(const Rules& rules, const Hero& hero, Use use, Worn worn,
                                    bool minds_flag) {
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < hero.gear.size(); ++i) {
        const Item& item = hero.gear[i];
        const ItemKind& kind = rules.items[item.kind];
        if (kind.use != use || kind.worn != worn) continue;
        if (item.is_flagged && minds_flag) return i;
        if (!best || merit_of(rules, hero, item) > merit_of(rules, hero, hero.gear[*best]))
            best = i;
    }
    return best;
}

int experience_for(const Rules& rules, int level) {
    return static_cast<int>(2 * rules.campaign.first_level * (std::pow(1.5, level) - 1));
}

int level_at(const Rules& rules, int experience) {
    constexpr int highest = 20;
    int level = 0;
    while (level < highest && experience_for(rules, level + 1) <= experience) ++level;
    return level;
}

int points_left(const Rules& rules, const Company& company, const Hero& hero) {
    int points = rules.campaign.points * level_at(rules, company.experience);
    for (const int rank : hero.skills.values) points -= cost_of_rank(rank + 1) - 1;
    return points;
}

int limit_of(const Rules& rules, const Hero& hero, Skill skill) {
    const Backstory& story = rules.backstories[hero.story];
    return skill == story.forte ? highest_skill : story.limit;
}

std::string_view effect_of(Skill skill) {
    constexpr auto effects = std::to_array<std::string_view>(
        {"Each rank: 15% more from a blade, which finds more gaps in armour.",
         "Each rank: 15% more from a blunt weapon, which knocks out more often.",
         "Each rank: 4 more armour. From rank 3, she answers one blow in three with her own.",
         "Each rank: 2 more actions before she tires.",
         "Each rank: 15% more from a gun. From rank 2, she reloads as she fires the last round.",
         "Each rank: 15% more from a throw, and a tile further.",
         "Each rank: she mends 25% more, and those whom she revives get up with 8 more health.",
         "Each rank: her charge is likelier to rout. From rank 3, it frightens its neighbours too.",
         "Each rank: a fifth fewer parts break. From rank 2, she works on tiles twice as fast."});
    return effects.at(static_cast<std::size_t>(skill));
}

} // namespace gloam::squad

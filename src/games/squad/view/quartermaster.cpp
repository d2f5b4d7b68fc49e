#include "games/squad/view/quartermaster.hpp"

#include "games/squad/view/prowess.hpp"

namespace gloam::squad {
namespace {

bool is_at_leisure(const Rules& rules, const Hero& hero) {
    return hero.is_up() && !hero.course && is_calm(rules, hero);
}

// Its merit, whether or not it is loaded.
float standing_of(const Rules& rules, const Hero& hero, const Item& item) {
    Item empty = item;
    empty.loaded = 0;
    return merit_of(rules, hero, empty);
}

float best_gain(const Rules& rules, const Company& company, const Item& item) {
    float best = 0;
    for (const Hero& hero : company.heroes) best = std::max(best, gain_from(rules, hero, item));
    return best;
}

// What she carries that something else of hers outdoes.
bool is_outdone(const Rules& rules, const Hero& hero, std::size_t index) {
    const Item& item = hero.gear[index];
    const ItemKind& kind = rules.items[item.kind];
    if (item.is_flagged || kind.stacks()) return false;
    for (std::size_t i = 0; i < hero.gear.size(); ++i) {
        const ItemKind& other = rules.items[hero.gear[i].kind];
        if (i == index || other.use != kind.use || other.worn != kind.worn) continue;
        if (std::pair(standing_of(rules, hero, hero.gear[i]), index) >
            std::pair(standing_of(rules, hero, item), i)) {
            return true;
        }
    }
    return false;
}

bool is_junk(const Rules& rules, const Company& company, const Item& item) {
    const ItemKind& kind = rules.items[item.kind];
    const bool is_spare =
        !kind.stacks() || kind.use == Use::material || (kind.use == Use::gadget && !kind.tonic);
    return is_spare && !kind.pieces.empty() && best_gain(rules, company, item) <= 0;
}

} // namespace

bool can_afford(const Rules& rules, const Items& stash, const std::map<std::string, int>& cost) {
    return std::ranges::all_of(cost, [&](const auto& need) {
        return count_of(stash, rules.item(need.first)) >= need.second;
    });
}

bool can_assemble(const Rules& rules, const Items& stash, ItemId kind) {
    const ItemKind& made = rules.items[kind];
    return made.recipe && std::ranges::all_of(made.pieces, [&](ItemId piece) {
               return count_of(stash, piece) >= std::ranges::count(made.pieces, piece);
           });
}

// An orbit's depot is fair. A visitor is dear, but has what is made for war, and pays well for it.
int price_to_buy(const Rules& rules, const Market& market, ItemId kind) {
    return std::max(rules.items[kind].value * (market.trader == Trader::visitor ? 15 : 12) / 10, 1);
}

int price_to_sell(const Rules& rules, const Market& market, ItemId kind) {
    const bool is_sought = market.trader == Trader::visitor && rules.items[kind].use == Use::gun;
    return rules.items[kind].value * (is_sought ? 8 : 5) / 10;
}

float gain_from(const Rules& rules, const Hero& hero, const Item& item) {
    const ItemKind& kind = rules.items[item.kind];
    const auto held = [&](Use use) {
        int count = 0;
        for (const Item& own : hero.gear) count += rules.items[own.kind].use == use ? own.count : 0;
        return count;
    };
    switch (kind.use) {
    case Use::material: return 0;
    case Use::ammo: {
        const auto gun = item_for(rules, hero, Use::gun);
        const bool fits = gun && rules.items[hero.gear[*gun].kind].load == item.kind;
        return fits && count_of(hero.gear, item.kind) == 0 ? 1 : 0;
    }
    case Use::missile: return held(kind.use) == 0 ? 1 : 0;
    case Use::medicine: return static_cast<float>(std::max(2 - held(kind.use), 0));
    case Use::gadget:
        return kind.shines > torch_of(rules, hero) || (kind.mirror && !has_mirror(rules, hero))
                   ? 0.5F
                   : 0;
    default: break;
    }
    float own = kind.use == Use::melee ? blow_of(rules, hero, nullptr) : 0;
    for (const Item& other : hero.gear) {
        const ItemKind& rival = rules.items[other.kind];
        if (rival.use == kind.use && rival.worn == kind.worn)
            own = std::max(own, standing_of(rules, hero, other));
    }
    const float weight =
        kind.use == Use::melee ? 3 : 0.5F + static_cast<float>(kind.use == Use::armour) / 2;
    return std::max(standing_of(rules, hero, item) - own, 0.0F) * weight;
}

std::optional<Command> next_outfitting(const Rules& rules, const Company& company) {
    std::optional<Command> best;
    float most = 0;
    for (std::size_t who = 0; who < company.heroes.size(); ++who) {
        const Hero& hero = company.heroes[who];
        if (!is_at_leisure(rules, hero)) continue;
        for (std::size_t i = 0; i < hero.gear.size(); ++i) {
            if (is_outdone(rules, hero, i)) return Command{Deed::stash, who, {}, i};
        }
        // A pocket is kept free for what she may find to be better.
        const std::size_t pockets = pockets_of(rules, hero);
        for (std::size_t i = 0; i < company.stash.size(); ++i) {
            const Item& item = company.stash[i];
            const ItemKind& kind = rules.items[item.kind];
            if (kind.tonic) return Command{Deed::drink, who, {}, i};
            const bool replaces = !kind.stacks() && item_for(rules, hero, kind.use, kind.worn);
            const bool fits = (kind.stacks() && count_of(hero.gear, item.kind) > 0) ||
                              hero.gear.size() + (replaces ? 0 : 1) < pockets;
            const float gain = fits ? gain_from(rules, hero, item) : 0;
            if (gain <= most) continue;
            most = gain;
            best = {Deed::take, who, {}, i};
        }
    }
    return best;
}

std::optional<Command> next_assembly(const Rules& rules, const Company& company, std::size_t hero) {
    std::optional<Command> best;
    float most = 0;
    for (const ItemId id : rules.items.ids()) {
        if (count_of(company.stash, id) > 0 || !can_assemble(rules, company.stash, id)) continue;
        const float gain = best_gain(rules, company, {id});
        if (gain <= most || (rules.items[id].stacks() && rules.items[id].use != Use::medicine))
            continue;
        most = gain;
        best = {Deed::assemble, hero, {}, id};
    }
    return best;
}

std::optional<Command> next_salvage(const Rules& rules, const Company& company, std::size_t hero) {
    for (std::size_t i = 0; i < company.stash.size(); ++i) {
        if (is_junk(rules, company, company.stash[i]))
            return Command{Deed::take_apart, hero, {}, i};
    }
    return std::nullopt;
}

std::optional<Command> next_trade(const Rules& rules, const Company& company, std::size_t hero) {
    constexpr int worth_more_whole = 30;
    if (!company.market) return std::nullopt;
    const Market& market = *company.market;
    for (std::size_t i = 0; i < company.stash.size(); ++i) {
        const Item& item = company.stash[i];
        const ItemKind& kind = rules.items[item.kind];
        const bool is_treasure = kind.use == Use::material || is_junk(rules, company, item);
        if (is_treasure && kind.value >= worth_more_whole) return Command{Deed::sell, hero, {}, i};
    }

    std::optional<Command> best;
    float most = 0;
    for (std::size_t i = 0; i < market.stock.size(); ++i) {
        const Item& item = market.stock[i];
        const auto awaits = [&](const Item& own) { return own.kind == item.kind; };
        if (price_to_buy(rules, market, item.kind) > company.credits ||
            std::ranges::any_of(company.stash, awaits))
            continue;
        const float gain =
            rules.items[item.kind].use == Use::gun ? 0 : best_gain(rules, company, item);
        if (gain <= most) continue;
        most = gain;
        best = {Deed::buy, hero, {}, i};
    }
    return best;
}

// Her weapon's skill first, for as long as it is cheap beside the rest.
std::optional<Skill> next_skill(const Rules& rules, const Company& company, const Hero& hero,
                                int highest_rank) {
    const auto weapon = item_for(rules, hero, Use::melee);
    const bool is_blunt = weapon && rules.items[hero.gear[*weapon].kind].edge == Edge::blunt;
    const auto worths = std::to_array<std::pair<Skill, int>>(
        {{is_blunt ? Skill::clubs : Skill::blades, 40}, {Skill::guard, 24}, {Skill::stamina, 12}});
    std::optional<Skill> best;
    int most = 0;
    for (const auto& [skill, worth] : worths) {
        const int rank = hero.skills[skill] + 1;
        if (rank > std::min(limit_of(rules, hero, skill), highest_rank) ||
            cost_of_rank(rank) > points_left(rules, company, hero) ||
            worth / cost_of_rank(rank) <= most) {
            continue;
        }
        most = worth / cost_of_rank(rank);
        best = skill;
    }
    return best;
}

} // namespace gloam::squad

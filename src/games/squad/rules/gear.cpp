// The shared inventory, and what is done with it.

#include "games/squad/rules/turn.hpp"
#include "games/squad/view/quartermaster.hpp"

#include <fmt/ranges.h>

namespace gloam::squad {
namespace {

void flag(Turn& turn, Hero& hero, std::size_t index) {
    require(index < hero.gear.size(), "She has no such thing");
    const ItemKind& kind = turn.kind(hero.gear[index]);
    const bool was_flagged = hero.gear[index].is_flagged;
    for (Item& item : hero.gear) {
        if (turn.kind(item).use == kind.use && turn.kind(item).worn == kind.worn)
            item.is_flagged = false;
    }
    hero.gear[index].is_flagged = !was_flagged;
    hero.calm = std::max(hero.calm - turn.rules.heroes.flag_cost, 0);
    turn.tell(What::handled, fmt::format("{} {} the {}.", turn.name(hero),
                                         was_flagged ? "unflags" : "flags", kind.title));
}

void take(Turn& turn, Hero& hero, std::size_t index) {
    const Item& item = turn.company.stash[index];
    const ItemKind& kind = turn.kind(item);
    require(hero.gear.size() < pockets_of(turn.rules, hero) ||
                (kind.stacks() && count_of(hero.gear, item.kind) > 0),
            turn.name(hero) + " can carry no more");
    Item taken = take_one(turn.company.stash, index);
    // Wearing a thing is using it.
    taken.is_known = taken.is_known || kind.use == Use::armour;
    stow(turn.rules, hero.gear, taken);
    turn.tell(What::handled, fmt::format("{} takes the {}.", turn.name(hero), kind.title));
}

void take_apart(Turn& turn, const Hero& hero, std::size_t index, bool is_veteran) {
    const Rules& rules = turn.rules;
    const ItemKind& kind = turn.kind(turn.company.stash[index]);
    require(!kind.pieces.empty(), "That is as simple as it gets");
    const float breakage = is_veteran
                               ? 0
                               : rules.heroes.breakage *
                                     (1 - 0.2F * static_cast<float>(hero.skills[Skill::tinkering]));
    take_one(turn.company.stash, index);
    std::vector<std::string> parts;
    for (const ItemId piece : kind.pieces) {
        const bool breaks = turn.random.chance(breakage);
        parts.push_back(rules.items[piece].title + (breaks ? " (broken)" : ""));
        if (!breaks) stow(rules, turn.company.stash, {piece});
    }
    turn.tell(What::handled,
              fmt::format("The {} comes apart: {}.", kind.title, fmt::join(parts, ", ")), "apart");
}

void assemble(Turn& turn, const Hero& hero, std::size_t index) {
    const Rules& rules = turn.rules;
    const ItemId id(index);
    require(index < rules.items.size() && can_assemble(rules, turn.company.stash, id),
            "The shared inventory lacks its parts");
    for (const ItemId piece : rules.items[id].pieces) spend(turn.company.stash, piece);
    stow(rules, turn.company.stash, {id});
    ++turn.company.feats.crafted;
    turn.tell(What::craft,
              fmt::format("{} puts together: {}.", turn.name(hero), rules.items[id].title),
              rules.items.name(id));
}

} // namespace

Item fresh_item(const Rules& rules, Random& random, ItemId kind) {
    constexpr auto quirks = std::to_array({-1, 0, 0, 1, 2});
    if (rules.items[kind].stacks()) return {kind};
    return {.kind = kind,
            .quirk = random.pick(quirks),
            .is_known = false,
            .loaded = rules.items[kind].shots};
}

void stow(const Rules& rules, Items& items, const Item& item) {
    constexpr int most = 1'000'000;
    const auto like = std::ranges::find(items, item.kind, &Item::kind);
    if (like != items.end() && rules.items[item.kind].stacks()) {
        like->count = std::min(like->count + item.count, most);
    } else {
        items.insert(std::ranges::upper_bound(items, item.kind, {}, &Item::kind), item);
    }
}

Item take_one(Items& items, std::size_t index) {
    Item one = items[index];
    one.count = 1;
    one.is_flagged = false;
    if (--items[index].count == 0) items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
    return one;
}

void spend(Items& items, ItemId kind, int count) {
    for (int i = 0; i < count; ++i) {
        const auto found = std::ranges::find(items, kind, &Item::kind);
        if (found != items.end()) take_one(items, static_cast<std::size_t>(found - items.begin()));
    }
}

// Whatever she comes beside goes straight into the shared inventory.
void pick_up(Turn& turn, const Hero& hero) {
    const Board board = turn.board(hero.deck);
    std::erase_if(turn.state.decks[hero.deck].loot, [&](const Loot& loot) {
        if (board.steps(loot.at, hero.at) > 1) return false;
        stow(turn.rules, turn.company.stash, loot.item);
        turn.events.push_back(
            {.what = What::found,
             .text = fmt::format("{} finds: {}.", turn.name(hero), turn.kind(loot.item).title),
             .deck = hero.deck,
             .at = loot.at,
             .subject = turn.kind(loot.item).title});
        return true;
    });
}

void handle_gear(Turn& turn, Hero& hero, const Command& command, bool is_veteran) {
    Items& stash = turn.company.stash;
    if (command.deed == Deed::flag) {
        flag(turn, hero, command.index);
        return;
    }
    require(is_veteran || is_calm(turn.rules, hero),
            turn.name(hero) + " is not calm enough to reach the shared inventory");
    if (command.deed == Deed::assemble) {
        assemble(turn, hero, command.index);
        return;
    }
    require(command.index < (command.deed == Deed::stash ? hero.gear : stash).size(),
            "There is no such thing");
    if (command.deed == Deed::take) {
        take(turn, hero, command.index);
    } else if (command.deed == Deed::take_apart) {
        take_apart(turn, hero, command.index, is_veteran);
    } else if (command.deed == Deed::stash) {
        const Item item = take_one(hero.gear, command.index);
        stow(turn.rules, stash, item);
        turn.tell(What::handled,
                  fmt::format("{} stashes the {}.", turn.name(hero), turn.kind(item).title));
    } else {
        require(turn.kind(stash[command.index]).tonic, "That is no tonic");
        take_one(stash, command.index);
        hero.tonics = std::min(hero.tonics + 1, 9);
        turn.tell(What::handled, turn.name(hero) + " is stronger, for good.");
    }
}

} // namespace gloam::squad

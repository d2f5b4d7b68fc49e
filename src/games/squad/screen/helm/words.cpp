#include "games/squad/screen/helm/words.hpp"

#include "core/text.hpp"
#include "games/squad/view/bestiary.hpp"
#include "games/squad/view/prowess.hpp"

#include <fmt/ranges.h>

namespace gloam::squad {
namespace {

// Gathers the sentences that hold.
class Prose {
public:
    template <class... Args>
    void add(bool holds, fmt::format_string<Args...> format, Args&&... args) {
        if (!holds) return;
        if (!text_.empty() && text_.back() != '\n') text_ += ' ';
        text_ += fmt::format(format, std::forward<Args>(args)...);
    }

    void end_paragraph() {
        if (!text_.empty() && text_.back() != '\n') text_ += '\n';
    }

    [[nodiscard]] std::string text() const { return std::string(trimmed(text_)); }

private:
    std::string text_;
};

} // namespace

std::string title_of(const Rules& rules, const Item& item) {
    std::string name = capitalised(rules.items[item.kind].title);
    if (!item.is_known) name += " (untried)";
    if (item.quirk != 0) name += fmt::format(" {:+}", item.quirk);
    return item.count > 1 ? fmt::format("{} × {}", name, item.count) : name;
}

std::string words_for(const Rules& rules, const Item& item) {
    const ItemKind& kind = rules.items[item.kind];
    Prose prose;
    prose.add(kind.damage > 0, "Deals {}.", kind.damage + item.quirk);
    prose.add(kind.edge == Edge::blade, "A blade pierces some armour.");
    prose.add(kind.edge == Edge::blunt, "It may knock out.");
    prose.add(kind.special != Special::none, "Every {} blows it releases a {}.", kind.charge,
              name_of(kind.special));
    prose.add(kind.blast > 0, "It bursts over {} tiles.", kind.blast);
    prose.add(kind.spill.has_value(), "It leaves {} where it lands.",
              rules.tiles[kind.spill.value_or(TileId())].title);
    prose.add(kind.use == Use::gun, "Holds {} of {}, and takes {}. It is heard for {} tiles.",
              item.loaded, kind.shots, rules.items[kind.load.value_or(ItemId())].title, kind.noise);
    prose.add(kind.pistol, "It can be fired with a foe beside her.");
    prose.add(kind.use == Use::ammo, "One load for a gun.");
    prose.add(kind.armour > 0, "Takes {}% off blows, worn on the {}.", kind.armour + 2 * item.quirk,
              name_of(kind.worn));
    prose.add(kind.heals > 0, "Mends {}.", kind.heals);
    prose.add(kind.tonic, "Raises her strength for good.");
    prose.add(kind.tool != Tool::none, "It serves as a {}.", name_of(kind.tool));
    prose.add(kind.shines > 0, "It lights {} tiles round her, for foes too.", kind.shines);
    prose.add(kind.mirror, "She sees a tile further, and foes shoot at it.");
    prose.add(kind.pockets > 0, "She can keep {} more things at hand.", kind.pockets);
    prose.add(kind.burden > 0, "She tires {} sooner.", kind.burden);
    prose.add(kind.dims > 0, "She sees {} tiles less.", kind.dims);
    prose.add(!item.is_known, "Use will show how well it is made.");
    prose.end_paragraph();

    std::vector<std::string_view> parts;
    std::vector<std::string_view> products;
    parts.reserve(kind.pieces.size());
    for (const ItemId piece : kind.pieces) parts.emplace_back(rules.items[piece].title);
    for (const ItemKind& other : rules.items) {
        if (other.recipe && std::ranges::count(other.pieces, item.kind) > 0)
            products.emplace_back(other.title);
    }
    prose.add(!parts.empty(), "Its parts: {}.", fmt::join(parts, ", "));
    prose.end_paragraph();
    prose.add(!products.empty(), "It goes into: {}.", fmt::join(products, ", "));
    return prose.text();
}

std::string words_for(const TileKind& tile) {
    std::vector<std::string_view> stopped;
    if (!tile.bodies) stopped.emplace_back("bodies");
    if (!tile.shots) stopped.emplace_back("shots");
    if (!tile.light) stopped.emplace_back("light");
    std::vector<std::string> works;
    works.reserve(tile.changes.size());
    for (const Change& change : tile.changes) {
        works.push_back(
            change.needs == Tool::none
                ? std::string(name_of(change.verb))
                : fmt::format("{} (with a {})", name_of(change.verb), name_of(change.needs)));
    }
    Prose prose;
    prose.add(!tile.blurb.empty(), "{}", tile.blurb);
    prose.add(!stopped.empty(), "It stops {}.", fmt::join(stopped, ", "));
    prose.add(tile.is_deadly(), "It deals {} a turn, and more the longer one stays.", tile.harm);
    prose.add(tile.harm > 0 && !tile.is_deadly(), "It deals {}.", tile.harm);
    prose.add(tile.shines > 0, "It lights {} tiles.", tile.shines);
    prose.add(!works.empty(), "You can {} it.", fmt::join(works, " or "));
    return prose.text();
}

std::string words_for(const Rules& rules, const Hero& hero) {
    const Backstory& story = rules.backstories[hero.story];
    const auto weapon = item_for(rules, hero, Use::melee);
    const Item* const item = weapon ? &hero.gear[*weapon] : nullptr;
    Prose prose;
    prose.add(true, "{}", story.past);
    prose.end_paragraph();
    prose.add(true, "Health {} of {}, calm {}, armour {}%, strength {}.", hero.health,
              most_health(rules, hero), hero.calm, armour_of(rules, hero),
              strength_of(rules, hero));
    prose.add(true, "She strikes for {:.0f} with her {}, and tires after {} actions.",
              blow_of(rules, hero, item) * vigour_of(rules, hero),
              item != nullptr ? rules.items[item->kind].title : "fists", wind_of(rules, hero));
    prose.add(hero.affinity > 0, "Affinity adds {}%.", 4 * hero.affinity);
    prose.add(hero.doom > 0, "She will die in {} turns unless she is revived.", hero.doom);
    prose.add(hero.course.has_value(), "She is in training.");
    return prose.text();
}

std::string words_for(const Rules& rules, const Lore& lore) {
    const std::vector<std::string> facts = facts_of(lore);
    Prose prose;
    prose.add(true, "{}", description_of(rules, lore.species));
    prose.end_paragraph();
    prose.add(!facts.empty(), "{}.", fmt::join(facts, ". "));
    prose.add(lore.meetings < meetings_to_know, "There is more to learn by meeting it.");
    return prose.text();
}

std::string needs_text(const Rules& rules, const Items& stash,
                       const std::map<std::string, int>& needs) {
    std::vector<std::string> parts;
    parts.reserve(needs.size());
    for (const auto& [name, count] : needs) {
        const ItemId id = rules.item(name);
        parts.push_back(
            fmt::format("{} {} (you have {})", count, rules.items[id].title, count_of(stash, id)));
    }
    return fmt::format("It takes {}.", fmt::join(parts, ", "));
}

std::optional<Explanation> explain(const Rules& rules, const View& view, std::size_t deck,
                                   Cell at) {
    const Chart& chart = view.charts[deck];
    if (!chart.board().contains(at)) return std::nullopt;
    if (const Hero* hero = hero_at(view.company.heroes, deck, at)) {
        return Explanation{rules.backstories[hero->story].name, words_for(rules, *hero)};
    }
    if (const Sighted* foe = view.foe_at(deck, at)) {
        const Lore& lore = view.lore(foe->species);
        const std::string armed =
            foe->weapon ? fmt::format("It carries a {}.\n", rules.items[*foe->weapon].title) : "";
        return Explanation{fmt::format("{}, {}", capitalised(lore.species.name),
                                       foe->is_stunned ? "stunned" : name_of(foe->mood)),
                           armed + words_for(rules, lore)};
    }
    for (const Find& find : view.finds) {
        if (find.deck == deck && find.at == at)
            return Explanation{title_of(rules, {find.kind}), words_for(rules, Item{find.kind})};
    }
    if ((*chart.tiles)[at] == unknown_tile) {
        if (at != chart.goal) return std::nullopt;
        return Explanation{"The goal", rules.plan(deck).errand};
    }
    const TileKind& tile = rules.tiles[(*chart.tiles)[at]];
    std::string title = capitalised(tile.title);
    const auto rig = std::ranges::find(chart.rigs, at, &Rig::at);
    if (rig != chart.rigs.end())
        title += fmt::format(": {}", rig->skill ? name_of(*rig->skill) : "basic training");
    if (chart.seen(at) == nullptr && tile.build != Build::wall) title += ", remembered";
    return Explanation{title, words_for(tile)};
}

} // namespace gloam::squad

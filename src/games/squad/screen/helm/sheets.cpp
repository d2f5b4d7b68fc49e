#include "games/squad/screen/helm/sheets.hpp"

#include "core/text.hpp"
#include "games/squad/screen/helm/words.hpp"
#include "games/squad/view/bestiary.hpp"
#include "games/squad/view/prowess.hpp"
#include "games/squad/view/quartermaster.hpp"
#include "games/squad/view/works.hpp"

#include <fmt/format.h>

namespace gloam::squad {
namespace {

SheetRow row_for(const Rules& rules, const Item& item, std::string note) {
    return {.title = title_of(rules, item),
            .note = std::move(note),
            .text = words_for(rules, item),
            .item = item.kind};
}

void put_possible_first(OpenSheet& sheet) {
    std::ranges::stable_partition(sheet.rows, [](const SheetRow& row) { return !row.is_dim; });
}

std::string whose(const Standing& now) { return now.rules.backstories[now.hero.story].name; }

} // namespace

OpenSheet sheet_of_commands(const Devices& devices) {
    OpenSheet sheet{"Commands"};
    for (const Order order : every<Order>()) {
        if (order == Order::commands) continue;
        const OrderEntry& entry = entry_of(order);
        sheet.rows.push_back({std::string(entry.title),
                              key_of(devices, order),
                              std::string(entry.help),
                              {{std::string(entry.title), order}}});
    }
    return sheet;
}

OpenSheet sheet_of_gear(const Standing& now) {
    const Rules& rules = now.rules;
    const Hero& hero = now.hero;
    const bool is_in_reach = is_calm(rules, hero);
    OpenSheet sheet{whose(now) + "'s gear",
                    fmt::format("{} of {} at hand.{}", hero.gear.size(), pockets_of(rules, hero),
                                is_in_reach ? "" : " She is not calm enough to reach the rest.")};
    for (std::size_t i = 0; i < hero.gear.size(); ++i) {
        const Item& item = hero.gear[i];
        const ItemKind& kind = rules.items[item.kind];
        const bool is_chosen =
            kind.use != Use::material && kind.use != Use::ammo && kind.use != Use::gadget;
        const bool is_best = is_chosen && item_for(rules, hero, kind.use, kind.worn, false) == i;
        const std::string_view rank = is_best ? "best" : "at hand";
        SheetRow& row = sheet.rows.emplace_back(
            row_for(rules, item, std::string(item.is_flagged ? "flagged" : rank)));
        row.is_lit = is_best || item.is_flagged;
        row.options = {{"Stash", Command{Deed::stash, now.who, {}, i}}};
        if (is_chosen)
            row.options.push_back(
                {item.is_flagged ? "Unflag" : "Flag", Command{Deed::flag, now.who, {}, i}});
    }
    for (std::size_t i = now.company.stash.size(); i-- > 0;) {
        const Item& item = now.company.stash[i];
        const ItemKind& kind = rules.items[item.kind];
        SheetRow& row = sheet.rows.emplace_back(row_for(
            rules, item, gain_from(rules, hero, item) > 0 ? "shared; she needs it" : "shared"));
        row.is_dim = !is_in_reach;
        row.options = {{kind.tonic ? "Drink" : "Take",
                        Command{kind.tonic ? Deed::drink : Deed::take, now.who, {}, i}}};
        if (!kind.pieces.empty())
            row.options.push_back({"Take apart", Command{Deed::take_apart, now.who, {}, i}});
    }
    return sheet;
}

OpenSheet sheet_of_recipes(const Standing& now) {
    const Rules& rules = now.rules;
    OpenSheet sheet{"Put together", "Parts come from the shared inventory."};
    for (const ItemId id : rules.items.ids()) {
        if (!rules.items[id].recipe) continue;
        std::map<std::string, int> needs;
        for (const std::string& part : rules.items[id].parts) ++needs[part];
        const bool is_possible = can_assemble(rules, now.company.stash, id);
        SheetRow& row = sheet.rows.emplace_back(row_for(rules, {id}, is_possible ? "ready" : ""));
        row.text = needs_text(rules, now.company.stash, needs) + "\n" + row.text;
        row.is_dim = !is_possible;
        row.options = {{"Put together", Command{Deed::assemble, now.who, {}, id}}};
    }
    put_possible_first(sheet);
    return sheet;
}

OpenSheet sheet_of_buildings(const Standing& now) {
    const Rules& rules = now.rules;
    if (rules.ways[Activity::building] != Way::manual)
        return {"Build", "Building is not yours to do in this campaign."};
    OpenSheet sheet{"Build",
                    "Salvage comes from taking things apart, and from smashing furniture."};
    const auto add = [&](TileId id, std::string title, std::string_view about, Deed deed,
                         std::size_t index) {
        const TileKind& tile = rules.tiles[id];
        const bool is_possible = can_afford(rules, now.company.stash, tile.cost);
        sheet.rows.push_back(
            {.title = std::move(title),
             .note = is_possible ? "ready" : "",
             .text = fmt::format("{}\n{}", needs_text(rules, now.company.stash, tile.cost), about),
             .options = {{"Place it", Aim{Order::build, now.hero.at, deed, index}}},
             .tile = id,
             .is_dim = !is_possible});
    };
    for (const TileId id : rules.tiles.ids()) {
        const TileKind& tile = rules.tiles[id];
        if (!tile.cost.empty() && tile.role != Role::rig)
            add(id, capitalised(tile.title), words_for(tile), Deed::build, id);
    }
    for (const Skill skill : every<Skill>()) {
        add(rules.tile("rig"), fmt::format("Training room: {}", name_of(skill)), effect_of(skill),
            Deed::build_rig, static_cast<std::size_t>(skill));
    }
    return sheet;
}

OpenSheet sheet_of_skills(const Standing& now) {
    const Rules& rules = now.rules;
    const Hero& hero = now.hero;
    const int points = points_left(rules, now.company, hero);
    const int level = level_at(rules, now.company.experience);
    OpenSheet sheet{whose(now) + "'s skills",
                    fmt::format("Level {}, with {} points to spend. The next is in {} experience.",
                                level, points,
                                experience_for(rules, level + 1) - now.company.experience)};
    for (const Skill skill : every<Skill>()) {
        const int rank = hero.skills[skill] + 1;
        const bool has_room = rig_for(now.view.charts[hero.deck], hero, skill) != nullptr;
        const bool can_rise = rank <= limit_of(rules, hero, skill);
        const std::string next =
            fmt::format("Rank {} takes {} point{} and {} turns{}.", rank, cost_of_rank(rank),
                        rank == 1 ? "" : "s", rules.campaign.lesson * rank,
                        has_room ? "" : ", near a training room for it");
        sheet.rows.push_back(
            {.title = capitalised(name_of(skill)),
             .note = fmt::format("{} of {}", rank - 1, limit_of(rules, hero, skill)),
             .text = fmt::format("{}\n{}\n{}", effect_of(skill),
                                 can_rise ? next : "She can take it no further.",
                                 words_for(rules, hero)),
             .options = {{"Train",
                          Command{Deed::train, now.who, {}, static_cast<std::size_t>(skill)}}},
             .is_lit = hero.course && hero.course->skill == skill,
             .is_dim = !can_rise || !has_room || cost_of_rank(rank) > points});
    }
    return sheet;
}

OpenSheet sheet_of_wares(const Standing& now) {
    const Rules& rules = now.rules;
    const Company& company = now.company;
    if (!company.market)
        return {"Trade",
                fmt::format("Nobody is trading now. You have {} credits.", company.credits)};
    const Market& market = *company.market;
    OpenSheet sheet{market.trader == Trader::orbit ? "The depot" : "The visitor",
                    fmt::format("You have {} credits.", company.credits)};
    for (std::size_t i = 0; i < market.stock.size(); ++i) {
        const int price = price_to_buy(rules, market, market.stock[i].kind);
        SheetRow& row = sheet.rows.emplace_back(
            row_for(rules, market.stock[i], fmt::format("buy for {}", price)));
        row.is_dim = price > company.credits;
        row.is_lit = gain_from(rules, now.hero, market.stock[i]) > 0;
        row.options = {{"Buy", Command{Deed::buy, now.who, {}, i}}};
    }
    for (std::size_t i = company.stash.size(); i-- > 0;) {
        const int price = price_to_sell(rules, market, company.stash[i].kind);
        if (price == 0) continue;
        sheet.rows.emplace_back(row_for(rules, company.stash[i], fmt::format("sell for {}", price)))
            .options = {{"Sell", Command{Deed::sell, now.who, {}, i}}};
    }
    return sheet;
}

OpenSheet sheet_of_species(const Standing& now) {
    OpenSheet sheet{"Bestiary", "A letter names its chief part, and is a capital if it is huge."};
    for (const Lore& lore : *now.view.bestiary) {
        sheet.rows.push_back({.title = capitalised(lore.species.name),
                              .note = std::string(1, letter_of(now.rules, lore.species)),
                              .text = words_for(now.rules, lore),
                              .species = lore.id});
    }
    return sheet;
}

OpenSheet sheet_of_works(const Standing& now, Cell at) {
    const TileId id = (*now.view.charts[now.hero.deck].tiles)[at];
    const TileKind& tile = now.rules.tiles[id];
    OpenSheet sheet{capitalised(tile.title),
                    tile.changes.empty() ? "There is nothing to be done to it." : ""};
    for (const Change& change : tile.changes) {
        std::string text = fmt::format("It becomes {}.", now.rules.tiles[change.result].title);
        if (change.needs != Tool::none)
            text += fmt::format(" It needs a {}.", name_of(change.needs));
        if (change.spent) text += fmt::format(" It uses up some {}.", change.spends);
        if (change.yielded) text += fmt::format(" It yields some {}.", change.yields);
        const std::string verb = capitalised(name_of(change.verb));
        sheet.rows.push_back(
            {.title = verb,
             .note = fmt::format("{} turns", change.turns),
             .text = text,
             .options = {{verb, Chore(Chore::Kind::work, now.who, at, change.verb)}},
             .tile = id});
    }
    return sheet;
}

OpenSheet sheet_of_messages(std::span<const Event> log) {
    OpenSheet sheet{"Messages"};
    for (std::size_t i = log.size(); i-- > 0;) {
        const Event& event = log[i];
        sheet.rows.push_back({.title = std::string(split(event.text, '\n').front()),
                              .text = event.text,
                              .is_lit = event.what >= Event::What::fell});
    }
    return sheet;
}

OpenSheet sheet_of_breaking_off() {
    return {"A fight has broken out",
            "Some of the squad are in training.",
            {{"Break off",
              "",
              "They join the fight, and lose all the time that they have put in.",
              {{"Break off", Command{Deed::break_off}}}},
             {"Train on",
              "",
              "They can't act until they finish, and the rest fight without them.",
              {{"Train on", Command{Deed::train_on}}}}}};
}

} // namespace gloam::squad

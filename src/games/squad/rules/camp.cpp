// Building, training and trading.

#include "games/squad/rules/turn.hpp"
#include "games/squad/view/quartermaster.hpp"
#include "games/squad/view/works.hpp"

namespace gloam::squad {
namespace {

TileId tile_built_by(const Rules& rules, const Command& command) {
    return command.deed == Deed::build_rig ? rules.tile("rig") : TileId(command.index);
}

} // namespace

void raise(Turn& turn, const Hero& hero, const Command& command) {
    const Rules& rules = turn.rules;
    const TileId tile = tile_built_by(rules, command);
    Chart& chart = turn.state.charts[hero.deck];
    const auto lay = [&](Cell at, TileId laid) {
        set_tile(turn, hero.deck, at, laid);
        chart.tiles.edit()[at] = laid;
    };
    for (const auto& [name, count] : rules.tiles[tile].cost)
        spend(turn.company.stash, rules.item(name), count);
    lay(command.at, tile);
    std::string title = rules.tiles[tile].title;
    if (command.deed == Deed::build_rig) {
        const auto skill = static_cast<Skill>(command.index);
        chart.rigs.push_back({command.at, skill});
        title = fmt::format("{} for {}", title, name_of(skill));
        chart.board().each_beside(command.at, [&](Cell at) {
            if (turn.tile(hero.deck, at).build == Build::ground) lay(at, rules.tile("mat"));
        });
    }
    ++turn.company.feats.built;
    turn.events.push_back({.what = What::build,
                           .text = "Built: " + title + ".",
                           .deck = hero.deck,
                           .at = command.at,
                           .subject = rules.tiles.name(tile)});
}

void build(Turn& turn, Hero& hero, const Command& command) {
    const Rules& rules = turn.rules;
    const bool is_rig = command.deed == Deed::build_rig;
    require(turn.setup.is(Activity::building, Way::manual), "Building is not yours to do");
    require(command.index < (is_rig ? every<Skill>().size() : rules.tiles.size()),
            "There is no such thing");
    const TileKind& tile = rules.tiles[tile_built_by(rules, command)];
    require(!tile.cost.empty() && is_rig == (tile.role == Role::rig), "That can't be built");
    require(!turn.is_in_combat(hero) && is_calm(rules, hero), "She can't build until she is calm");
    require(can_afford(rules, turn.company.stash, tile.cost), "There isn't enough salvage");
    for (const Terrain& terrain :
         {Terrain{rules, *turn.state.charts[hero.deck].tiles}, turn.terrain(hero.deck)}) {
        const std::string_view bar =
            bar_to_building(terrain, turn.company, hero, command.at, is_rig);
        require(bar.empty(), bar);
    }
    require(turn.foe_at(hero.deck, command.at) == nullptr, "Something is in the way");
    raise(turn, hero, command);
    for (int i = 0; i < building_turns && (i == 0 || !turn.is_in_combat()); ++i)
        pass_turn(turn, nullptr);
}

void train(Turn& turn, Hero& hero, Skill skill) {
    const Rules& rules = turn.rules;
    const int rank = hero.skills[skill] + 1;
    require(!hero.course, turn.name(hero) + " is in training already");
    require(rank <= limit_of(rules, hero, skill), "She can take that no further");
    require(cost_of_rank(rank) <= points_left(rules, turn.company, hero),
            fmt::format("That takes {} skill points", cost_of_rank(rank)));
    require(rig_for(turn.state.charts[hero.deck], hero, skill) != nullptr,
            fmt::format("She must be near a training room for {}", name_of(skill)));
    require(!turn.is_in_combat(hero), "Not in the middle of a fight");
    hero.course = {skill, rules.campaign.lesson * rank};
    turn.tell(What::note, fmt::format("{} begins to train in {}: {} turns.", turn.name(hero),
                                      name_of(skill), hero.course->left));
}

// Her points are spent only as she finishes. A fight that breaks out raises the question once.
void follow_courses(Turn& turn) {
    bool is_anyone_training = false;
    for (Hero& hero : turn.heroes) {
        if (!hero.course) continue;
        if (--hero.course->left > 0) {
            is_anyone_training = true;
            continue;
        }
        const Skill skill = std::exchange(hero.course, std::nullopt)->skill;
        hero.skills[skill] = std::min(hero.skills[skill] + 1, highest_skill);
        turn.tell(What::train,
                  fmt::format("{} reaches rank {} in {}.", turn.name(hero), hero.skills[skill],
                              name_of(skill)),
                  std::string(name_of(skill)));
    }
    const bool is_fighting = turn.is_in_combat();
    if (!std::exchange(turn.state.was_fighting, is_fighting) && is_fighting && is_anyone_training) {
        turn.company.is_asked = true;
        turn.tell(What::warned, "A fight has broken out. Break off training?");
    }
}

void trade(Turn& turn, const Command& command) {
    const Rules& rules = turn.rules;
    Company& company = turn.company;
    require(company.market.has_value(), "There is nobody to trade with");
    require(!turn.is_in_combat(), "Not in the middle of a fight");
    Market& market = *company.market;
    const bool buys = command.deed == Deed::buy;
    Items& source = buys ? market.stock : company.stash;
    require(command.index < source.size(), "There is no such thing");
    const ItemId kind = source[command.index].kind;
    const int price = buys ? price_to_buy(rules, market, kind) : price_to_sell(rules, market, kind);
    require(!buys || price <= company.credits, "You can't afford it");

    const Item item = take_one(source, command.index);
    if (buys) stow(rules, company.stash, item);
    company.credits = std::min(company.credits + (buys ? -price : price), 1'000'000'000);
    turn.events.push_back({.what = What::trade,
                           .text = fmt::format("{} the {} for {}.", buys ? "Bought" : "Sold",
                                               rules.items[kind].title, price),
                           .amount = buys ? -price : price,
                           .subject = rules.items.name(kind)});
}

} // namespace gloam::squad

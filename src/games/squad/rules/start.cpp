// Peopling a new ship.

#include "core/error.hpp"
#include "games/squad/rules/generation.hpp"
#include "games/squad/rules/turn.hpp"

namespace gloam::squad {
namespace {

State bare_state(const Rules& rules, std::uint64_t seed) {
    State state{.seed = seed, .random = Random(seed)};
    state.species = make_species(rules, state.random);
    state.passing = state.random.pick(every<Passing>());
    auto habits = every<Habit>();
    state.random.shuffle(habits);
    state.habits = {habits[0], habits[1]};
    return state;
}

void add_deck(const Rules& rules, State& state, Deck deck) {
    deck.tiles->each([&](Cell at) {
        const TileKind& tile = rules.tiles[(*deck.tiles)[at]];
        if (tile.shines > 0) deck.lamps.push_back(at);
        if (tile.is_device()) deck.devices.push_back(at);
    });
    state.decks.push_back(std::move(deck));
}

// Each backstory is one person, so none comes twice.
void enlist(Turn& turn, std::size_t count) {
    const Rules& rules = turn.rules;
    std::vector<Id<Backstory>> stories = rules.backstories.ids();
    turn.random.shuffle(stories);
    for (std::size_t i = 0; i < count; ++i) {
        Hero hero{.story = stories.at(i)};
        hero.health = most_health(rules, hero);
        for (const std::string& name : rules.backstories[hero.story].gear) {
            stow(rules, hero.gear,
                 {.kind = rules.item(name), .loaded = rules.items[rules.item(name)].shots});
        }
        turn.heroes.push_back(std::move(hero));
    }
    for (const std::string& name : rules.heroes.stash)
        stow(rules, turn.company.stash, {rules.item(name)});
}

void people(const Setup& setup, State& state, std::size_t index, const Layout& layout) {
    constexpr float roaming_share = 0.12F;
    const Rules& rules = setup.rules;
    const DeckPlan& plan = rules.plan(index);
    Random& random = state.random;
    Deck& deck = state.decks[index];

    std::vector<std::size_t> fights(layout.route.begin() + 1, layout.route.end() - 1);
    random.shuffle(fights);
    fights.resize(std::min<std::size_t>(fights.size(), rules.ship.fights - 1));
    for (std::size_t room = 0; room < layout.lanes.size(); ++room) {
        const std::vector<Cell>& lane = layout.lanes[room];
        const bool is_on_the_way = std::ranges::count(layout.route, room) > 0;
        const bool is_goal = room == layout.route.back();
        const bool is_side_fight = !is_on_the_way && random.chance(rules.ship.side_fights);
        if (is_goal || is_side_fight || std::ranges::count(fights, room) > 0) {
            const bool roams = is_side_fight && random.chance(roaming_share);
            const std::size_t first =
                add_band(rules, state, index, plan.threat * (is_goal ? 7 : 4) / 4, lane,
                         is_goal || random.chance(0.4F));
            for (Foe& foe : std::span(deck.foes).subspan(first)) {
                foe.is_guard = is_goal;
                if (roams) foe.mood = Mood::roaming;
            }
        }
        const bool has_loot = is_on_the_way || random.chance(rules.ship.side_finds);
        if (!has_loot) continue;
        for (std::size_t i = random.below(2); i < 2; ++i) {
            const Item item = fresh_item(rules, random, rules.item(random.pick(plan.finds)));
            deck.loot.push_back({random.pick(lane), item, false, is_on_the_way});
        }
    }
    if (setup.is(Activity::exploration, Way::ironman)) deck.loot.clear();
}

} // namespace

std::size_t add_foe(State& state, std::size_t deck, SpeciesId species, Cell at, Mood mood) {
    std::vector<Foe>& foes = state.decks[deck].foes;
    foes.push_back({.id = state.next_id++,
                    .species = species,
                    .at = at,
                    .health = state.species[species].stats.health,
                    .mood = mood,
                    .goal_deck = deck,
                    .goal = at});
    return foes.size() - 1;
}

// A band is of one or two species, neither so slight that it takes a horde.
std::size_t add_band(const Rules& rules, State& state, std::size_t deck, int threat,
                     std::vector<Cell> tiles, bool are_aliens) {
    Random& random = state.random;
    const auto threat_of = [&](std::size_t id) {
        const Species& species = state.species[id];
        // A smart one is armed.
        return species.stats.threat() * (species.breed == Breed::smart ? 3 : 2) / 2;
    };
    std::vector<std::size_t> kinds;
    for (std::size_t id = 0; id < state.species.size(); ++id) {
        if (is_alien(state.species[id].breed) == are_aliens) kinds.push_back(id);
    }
    const float wanted = static_cast<float>(rules.plan(deck).threat) / 4;
    std::ranges::stable_sort(kinds, {}, [&](std::size_t id) {
        return std::abs(std::log(static_cast<float>(threat_of(id)) / wanted));
    });
    kinds.resize(std::min<std::size_t>(kinds.size(), 4));
    const std::array pair{random.pick(kinds), random.pick(kinds)};

    std::vector<ItemId> weapons = rules.items.ids();
    std::erase_if(weapons, [&](ItemId id) {
        const ItemKind& item = rules.items[id];
        return (item.use != Use::melee && item.use != Use::gun) || item.recipe ||
               std::cmp_not_equal(item.tier, 1 + deck / 3);
    });

    std::vector<Foe>& foes = state.decks[deck].foes;
    const std::size_t first = foes.size();
    random.shuffle(tiles);
    for (const Cell at : tiles) {
        const SpeciesId species(random.pick(pair));
        if (foes.size() > first && 2 * threat < threat_of(species)) break;
        threat -= threat_of(species);
        add_foe(state, deck, species, at, random.chance(0.5F) ? Mood::asleep : Mood::idle);
        if (state.species[species].breed == Breed::smart && !weapons.empty())
            foes.back().weapon = random.pick(weapons);
    }
    return first;
}

State start(const Setup& setup, std::uint64_t seed) {
    const Rules& rules = setup.rules;
    State state = bare_state(rules, seed);
    for (std::size_t index = 0; index < rules.ship.decks.size(); ++index) {
        const Layout layout = lay_out(rules, index, state.random);
        add_deck(rules, state, layout.deck);
        people(setup, state, index, layout);
    }

    Turn turn{setup, state};
    enlist(turn, rules.heroes.count);
    for (Hero& hero : turn.heroes)
        hero.at = free_tile_near(turn, 0, state.decks[0].way_down).value();
    reach_deck(turn, 0);
    schedule_raid(turn, 0);
    look(turn);
    return state;
}

State start_on(const Setup& setup, std::span<const Drawing> drawings, std::uint64_t seed) {
    constexpr int least_length = 52;
    const Rules& rules = setup.rules;
    State state = bare_state(rules, seed);
    state.habits.clear();
    std::map<char, std::pair<std::size_t, Cell>> posts;
    for (const Drawing& rows : drawings) {
        const Cell size(rows.at(0).size(), rows.size());
        Deck deck{.rooms = {{1, 1}}};
        Grid<TileId>& tiles = deck.tiles.edit();
        tiles = Grid<TileId>({size.x + 2, std::max(size.y + 2, least_length)}, rules.tile("wall"));
        tiles.each_between(Cell(1), size, [&](Cell at) {
            char glyph = rows[at.y - 1].at(at.x - 1);
            if (glyph >= '1' && glyph <= '9')
                posts[std::exchange(glyph, '.')] = {state.decks.size(), at};
            const auto tile =
                std::ranges::find(rules.tiles, std::string(1, glyph), &TileKind::glyph);
            if (tile == rules.tiles.end()) throw Error("no tile has the glyph {}", glyph);
            tiles[at] = TileId(tile - rules.tiles.begin());
            if (tile->role == Role::goal) deck.goal = at;
            if (tile->role == Role::way_up) deck.way_up = at;
            if (tile->role == Role::way_down) deck.way_down = at;
        });
        add_deck(rules, state, std::move(deck));
    }

    Turn turn{setup, state};
    enlist(turn, posts.size());
    auto hero = turn.heroes.begin();
    for (const auto& [digit, post] : posts) {
        std::tie(hero->deck, hero->at) = post;
        ++hero;
    }
    reach_deck(turn, std::ranges::max(turn.heroes, {}, &Hero::deck).deck);
    look(turn);
    return state;
}

} // namespace gloam::squad

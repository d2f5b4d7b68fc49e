// How heroes get about.

#include "games/squad/rules/turn.hpp"
#include "games/squad/view/works.hpp"
#include "world/grid_walk.hpp"

namespace gloam::squad {
namespace {

constexpr std::size_t longest_trail = 60;

void arrive(Turn& turn, Hero& hero, Cell at) {
    std::vector<Mark>& scents = turn.state.decks[hero.deck].scents;
    if (scents.size() >= longest_trail) scents.erase(scents.begin());
    if (turn.tile(hero.deck, at).hazard != Hazard::water) scents.push_back({at, turn.state.turn});
    hero.at = at;
    hero.affinity = std::max(hero.affinity - 1, 0);
    pick_up(turn, hero);
}

// Says whether there was one to open.
bool open_door(Turn& turn, std::size_t deck, Cell at) {
    const Change* opening = turn.tile(deck, at).change(Verb::open);
    if (opening != nullptr) work_on(turn, deck, at, *opening, 1);
    return opening != nullptr;
}

void take_stairs(Turn& turn, Hero& hero, std::size_t deck) {
    const Deck& there = turn.state.decks[deck];
    const auto landing =
        free_tile_near(turn, deck, deck > hero.deck ? there.way_down : there.way_up);
    if (!landing) return;
    hero.deck = deck;
    arrive(turn, hero, *landing);
}

bool can_follow(const Turn& turn, const Hero& hero) {
    return hero.is_up() && !hero.course && !turn.is_in_combat(hero);
}

void follow(Turn& turn, Hero& hero, const Hero& leader) {
    const Deck& deck = turn.state.decks[hero.deck];
    const Board board = turn.board(hero.deck);
    const Cell stairs = leader.deck > hero.deck ? deck.way_up : deck.way_down;
    const Cell goal = leader.deck == hero.deck ? leader.at : stairs;
    if (board.steps(hero.at, goal) <= 1) {
        if (leader.deck != hero.deck)
            take_stairs(turn, hero, leader.deck > hero.deck ? hero.deck + 1 : hero.deck - 1);
        return;
    }
    const Terrain terrain = turn.terrain(hero.deck);
    const auto turns_for = [&](Cell at) {
        const bool is_crowded =
            board.steps(at, hero.at) == 1 && hero_at(turn.heroes, hero.deck, at) != nullptr;
        const int turns = turns_for_hero(terrain[at]);
        return turns + (turns > 0 && is_crowded ? 2 : 0);
    };
    // She is nearly always close behind, and a short search is much the cheaper.
    std::vector<Cell> walk =
        cheapest_walk_to(board, hero.at, goal, turns_for, 1, 2 * largest_squad);
    if (walk.empty()) walk = cheapest_walk_to(board, hero.at, goal, turns_for, 1);
    if (walk.empty() || turn.is_taken(hero.deck, walk.back())) return;
    const Cell next = walk.back();
    if (!open_door(turn, hero.deck, next) && !turn.tile(hero.deck, next).is_footing()) {
        work_on(turn, hero.deck, next, *turn.tile(hero.deck, next).change(Verb::smash), 1);
    }
    if (turn.tile(hero.deck, next).is_footing()) arrive(turn, hero, next);
}

} // namespace

std::optional<Cell> free_tile_near(const Turn& turn, std::size_t deck, Cell at) {
    const Terrain terrain = turn.terrain(deck);
    const std::vector<Cell> walk = cheapest_walk(
        terrain.board, at,
        [&](Cell cell) { return terrain[cell].bodies ? 1 : turns_for_hero(terrain[cell]); },
        [](Cell) { return 0; },
        [&](Cell cell) { return terrain[cell].is_footing() && !turn.is_taken(deck, cell); });
    return walk.empty() ? std::nullopt : std::optional(walk.front());
}

// A blow may cross any border, so a foe comes before its tile.
void step_hero(Turn& turn, Hero& hero, Cell to) {
    require(turn.board(hero.deck).steps(hero.at, to) == 1, "That is not beside her");
    if (Foe* foe = turn.foe_at(hero.deck, to)) {
        strike(turn, hero, *foe);
        return;
    }
    if (open_door(turn, hero.deck, to)) return;
    const TileKind& tile = turn.tile(hero.deck, to);
    require(tile.bodies, fmt::format("The {} is in the way", tile.title));
    require(!tile.is_deadly() || turn.tile(hero.deck, hero.at).is_deadly(),
            fmt::format("{} won't step into the {}", turn.name(hero), tile.title));
    if (Hero* other = hero_at(turn.heroes, hero.deck, to)) other->at = hero.at;
    if (tile.hazard == Hazard::water) hero.strain = std::min(hero.strain + 1, 20);
    hero.momentum = std::min(hero.momentum + 1, 10);
    arrive(turn, hero, to);
}

// The nearest follow first, so that each makes room for the next.
void march(Turn& turn, Hero& leader, Cell to) {
    require(!turn.is_in_combat(leader), "In a fight, one hero acts at a time");
    if (to != leader.at) step_hero(turn, leader, to);
    leader.momentum = 0;
    std::vector<Hero*> followers;
    for (Hero& hero : turn.heroes) {
        if (&hero != &leader && can_follow(turn, hero)) followers.push_back(&hero);
    }
    const Board board = turn.board(leader.deck);
    std::ranges::stable_sort(followers, {},
                             [&](const Hero* hero) { return board.steps(hero->at, leader.at); });
    for (Hero* hero : followers) follow(turn, *hero, leader);
}

void climb(Turn& turn, Hero& hero) {
    const std::size_t from = hero.deck;
    const Deck& deck = turn.state.decks[from];
    const Board board = turn.board(from);
    const bool goes_up = board.steps(hero.at, deck.way_up) <= 1;
    require(goes_up || board.steps(hero.at, deck.way_down) <= 1, "There are no stairs here");
    require(goes_up || from > 0, "There is no way back to the shuttle");
    if (goes_up) {
        const std::optional<Raid>& raid = turn.company.raid;
        require(turn.state.charts[from].is_secured && from + 1 < turn.state.decks.size(),
                "The stairs are sealed until this deck's goal is taken");
        require(!raid || raid->deck > from,
                "The stairs are sealed until the counterattack is beaten");
    }

    const std::size_t to = goes_up ? from + 1 : from - 1;
    const Cell stairs = hero.at;
    std::vector<Hero*> party{&hero};
    for (Hero& other : turn.heroes) {
        if (&other != &hero && other.deck == from && can_follow(turn, hero) &&
            can_follow(turn, other) && board.steps(other.at, stairs) <= stairs_reach) {
            party.push_back(&other);
        }
    }
    reach_deck(turn, to);
    for (Hero* one : party) take_stairs(turn, *one, to);
    for (Foe& foe : turn.state.decks[from].foes) {
        if (foe.mood == Mood::hunting && board.steps(foe.at, stairs) <= fight_reach)
            alert(foe, to, hero.at);
    }
}

void push(Turn& turn, std::size_t deck, Cell& body, Cell way, int tiles) {
    const Board board = turn.board(deck);
    for (int i = 0; i < tiles; ++i) {
        const Cell next = board.wrapped(body + way);
        if (!board.contains(next) || !turn.tile(deck, next).bodies || turn.is_taken(deck, next))
            return;
        body = next;
        if (turn.tile(deck, next).hazard == Hazard::pit) return;
    }
}

} // namespace gloam::squad

// Which foes act in a turn.

#include "games/squad/rules/turn.hpp"

namespace gloam::squad {
namespace {

// For each hero, the first of those who are near enough, hand to hand, to share her fight.
std::vector<std::size_t> fights_of_heroes(const Turn& turn) {
    const std::vector<Hero>& heroes = turn.heroes;
    std::vector<std::size_t> fights(heroes.size());
    for (std::size_t i = 0; i < heroes.size(); ++i) {
        fights[i] = i;
        for (std::size_t j = 0; j < i; ++j) {
            if (heroes[i].deck != heroes[j].deck ||
                turn.board(heroes[i].deck).steps(heroes[i].at, heroes[j].at) > fight_reach)
                continue;
            const auto [kept, merged] =
                std::pair(std::min(fights[i], fights[j]), std::max(fights[i], fights[j]));
            std::replace(fights.begin(), fights.begin() + static_cast<std::ptrdiff_t>(i) + 1,
                         merged, kept);
        }
    }
    return fights;
}

struct Fighter {
    Foe* foe = nullptr;
    std::size_t fight = 0;
    int rank = 0; // the least goes first
};

// One that can attack is the nearest threat of all, until it is out of breath. Then another gets
// its chance to come round the side. Those who have waited count as a little nearer, so that a
// pack keeps together.
int rank_of(const Turn& turn, std::size_t deck, const Foe& foe, int distance) {
    constexpr int wind = 4;
    constexpr int attacking = -100;
    const int patience = std::min(foe.waited, 6);
    if (foe.mood == Mood::fleeing) return 2 * distance + 3 - patience;
    if (foe.strain >= wind) return 2 * distance + 12;
    return (victim_of(turn, deck, foe) != nullptr ? attacking : 0) + 2 * distance - patience;
}

void pass_time_for(const Turn& turn, Foe& foe) {
    const Species& species = turn.species(foe);
    for (int* timer : {&foe.stun, &foe.steadiness, &foe.reload, &foe.baffled})
        *timer = std::max(*timer - 1, 0);
    foe.waited += int{foe.mood != Mood::roaming || foe.baffled == 0};
    if (foe.waited > 1) foe.strain = std::max(foe.strain - 1, 0);
    if (species.trait == Trait::regrowing && turn.state.turn % 3 == 0)
        foe.health = std::min(foe.health + 1, species.stats.health);
}

void fight(Turn& turn, std::size_t deck, std::span<Fighter> fighters) {
    std::ranges::stable_sort(fighters, {}, &Fighter::rank);
    std::size_t actions = (fighters.size() + largest_squad - 1) / largest_squad;
    for (const Fighter& fighter : fighters) {
        if (actions == 0) break;
        if (fighter.foe->health > 0 && fighter.foe->stun == 0 && act(turn, deck, *fighter.foe))
            --actions;
    }
}

// One that is still on its way, out of sight, is in no fight yet. So a crowd arrives as a crowd,
// and keeps up with those who walk away from it.
bool has_joined(const Turn& turn, std::size_t deck, const Foe& foe, int distance) {
    constexpr int upon_her = 3;
    return foe.mood != Mood::roaming && distance <= fight_reach &&
           (distance <= upon_her || turn.is_seen(deck, foe.at) ||
            victim_of(turn, deck, foe) != nullptr);
}

// Those who are in no fight all act.
void move_foes_on(Turn& turn, std::size_t deck, std::span<const std::size_t> fights) {
    constexpr int stirring = 21; // steps from a hero, beyond which no sense reaches
    const Board board = turn.board(deck);
    std::vector<std::size_t> present;
    for (std::size_t i = 0; i < turn.heroes.size(); ++i) {
        if (turn.heroes[i].deck == deck && turn.heroes[i].is_up()) present.push_back(i);
    }

    std::vector<Fighter> fighters;
    for (Foe& foe : turn.state.decks[deck].foes) {
        if (foe.health <= 0 || (present.empty() && foe.mood <= Mood::idle)) continue;
        std::pair<int, std::size_t> nearest{INT_MAX, 0};
        for (const std::size_t i : present)
            nearest = std::min(nearest, {board.steps(turn.heroes[i].at, foe.at), i});
        if (nearest.first > stirring && foe.mood <= Mood::idle) continue;

        think(turn, deck, foe);
        if (foe.health <= 0 || foe.mood <= Mood::idle) continue;
        if (has_joined(turn, deck, foe, nearest.first)) {
            fighters.push_back(
                {&foe, fights[nearest.second], rank_of(turn, deck, foe, nearest.first)});
        } else if (foe.stun == 0) {
            act(turn, deck, foe);
        }
    }

    std::ranges::stable_sort(fighters, {}, &Fighter::fight);
    for (auto first = fighters.begin(); first != fighters.end();) {
        const auto end = std::ranges::upper_bound(fighters, first->fight, {}, &Fighter::fight);
        fight(turn, deck, {first, end});
        first = end;
    }
    for (Foe& foe : turn.state.decks[deck].foes) {
        if (foe.health > 0 && foe.mood > Mood::idle) pass_time_for(turn, foe);
    }
}

// It is done last, since it moves foes between the lists that the rest works through.
void send_by_stairs(Turn& turn, std::size_t deck) {
    Deck& here = turn.state.decks[deck];
    const Board board = turn.board(deck);
    std::erase_if(here.foes, [&](const Foe& foe) {
        if (foe.goal_deck == deck || foe.health <= 0 || foe.mood != Mood::hunting) return false;
        const bool goes_up = foe.goal_deck > deck;
        if (board.steps(foe.at, goes_up ? here.way_up : here.way_down) > 1) return false;
        const std::size_t next = goes_up ? deck + 1 : deck - 1;
        Deck& there = turn.state.decks[next];
        const auto landing = free_tile_near(turn, next, goes_up ? there.way_down : there.way_up);
        if (!landing) return false;
        Foe& climber = there.foes.emplace_back(foe);
        climber.at = *landing;
        climber.walk.clear();
        climber.timer = 0;
        return true;
    });
}

} // namespace

void move_foes(Turn& turn) {
    const std::vector<std::size_t> fights = fights_of_heroes(turn);
    for (std::size_t deck = 0; deck < turn.state.decks.size(); ++deck)
        move_foes_on(turn, deck, fights);
    for (std::size_t deck = 0; deck < turn.state.decks.size(); ++deck) send_by_stairs(turn, deck);
}

} // namespace gloam::squad

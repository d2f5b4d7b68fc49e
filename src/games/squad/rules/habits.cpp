// What the aliens do, all together, for reasons of their own.

#include "games/squad/rules/turn.hpp"

namespace gloam::squad {
namespace {

constexpr int between_habits = 230; // turns

// The few that are awake, idle and nearest to that place.
std::vector<Foe*> idlers_near(const Turn& turn, std::size_t deck, Cell place) {
    constexpr std::size_t most = 5;
    std::vector<Foe*> idlers;
    for (Foe& foe : turn.state.decks[deck].foes) {
        if (foe.mood == Mood::idle && !foe.is_guard && is_alien(turn.species(foe).breed))
            idlers.push_back(&foe);
    }
    const Board board = turn.board(deck);
    std::ranges::stable_sort(idlers, {},
                             [&](const Foe* foe) { return board.steps(foe->at, place); });
    idlers.resize(std::min(idlers.size(), most));
    return idlers;
}

void indulge(Turn& turn, Habit habit, const Hero& witness) {
    const std::size_t deck = witness.deck;
    const Deck& here = turn.state.decks[deck];
    const Board board = turn.board(deck);
    const Cell room = room_near(turn, deck, board.wrapped(witness.at + Cell(0, 2 * fight_reach)));
    const std::vector<Foe*> idlers =
        idlers_near(turn, deck, habit == Habit::converging ? room : witness.at);
    if (idlers.empty()) return;
    const Cell first = idlers.front()->at;
    switch (habit) {
    case Habit::converging:
        for (Foe* foe : idlers) {
            foe->mood = Mood::roaming;
            foe->goal = room;
            foe->waited = 0;
        }
        turn.tell(What::heard, "Many feet are on the move, all toward one place.");
        break;
    case Habit::hushing:
        turn.state.hush = between_habits / 3;
        turn.tell(What::heard, "The deck has gone strangely quiet.");
        break;
    case Habit::drumming:
        turn.events.push_back({What::heard, "They are drumming on the walls, in perfect time.",
                               deck, witness.at + glm::sign(board.offset(witness.at, first)),
                               witness.at});
        for (Foe& foe : turn.state.decks[deck].foes) {
            if (foe.mood == Mood::asleep && board.steps(foe.at, first) <= fight_reach)
                foe.mood = Mood::idle;
        }
        break;
    case Habit::dousing:
        for (const Cell lamp : std::vector(here.lamps)) {
            if (board.steps(lamp, first) <= 10)
                set_tile(turn, deck, lamp, turn.rules.tile("rubble"));
        }
        turn.tell(What::heard, "Somewhere, lamps are being put out, one by one.");
        break;
    }
}

} // namespace

void keep_habits(Turn& turn) {
    State& state = turn.state;
    state.hush = std::max(state.hush - 1, 0);
    if (state.turn % between_habits != 0 || state.habits.empty()) return;
    const auto round = static_cast<std::size_t>(state.turn / between_habits);
    indulge(turn, state.habits[round % state.habits.size()],
            turn.heroes[round % turn.heroes.size()]);
}

} // namespace gloam::squad

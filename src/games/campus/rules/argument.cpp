#include "games/campus/rules/tick.hpp"
#include "games/campus/view/beat.hpp"

#include <numeric>

namespace gloam::campus {
namespace {

using How = ArgumentEnded::How;

std::vector<std::size_t> shuffled_indices(Random& random, std::size_t count) {
    std::vector<std::size_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    random.shuffle(indices);
    return indices;
}

// None comes again until his list is used up, and even then never twice running.
void ask(Tick& tick, Arguing& argument) {
    Deck& deck = tick.state.decks[argument.difficulty];
    if (deck.left.empty()) {
        deck.left =
            shuffled_indices(tick.state.random, tick.setup.dialogue[argument.difficulty].size());
        if (deck.left.back() == deck.last) std::swap(deck.left.front(), deck.left.back());
    }
    argument.question = deck.left.back();
    deck.last = argument.question;
    deck.left.pop_back();
    const std::size_t answers = argument.asked(tick.setup.dialogue).answers.size();
    std::copy_n(shuffled_indices(tick.state.random, answers).begin(), answers_shown,
                argument.answers.begin());
    argument.verdict.reset();
}

// Her honesty follows what she says, whether or not he believes it.
Verdict judge(Tick& tick, const Answer& answer, Ploy ploy) {
    constexpr int half_truth = 3;
    const ArgumentRules& rules = tick.rules.argument;
    Verdict verdict{.ploy = ploy, .odds = odds_of(answer, tick.rules, tick.progress)};
    verdict.is_believed = tick.state.random.chance(verdict.odds.sum() / 100);
    verdict.suspicion = verdict.is_believed ? -answer.effectiveness : 0;
    verdict.composure = -answer.incrimination - (verdict.is_believed ? -1 : rules.disbelief);
    const float candour = static_cast<float>(answer.truthfulness - half_truth) / 2;
    tick.progress.honesty =
        std::clamp(tick.progress.honesty + candour * rules.honesty_step, -1.0F, 1.0F);
    return verdict;
}

void settle(Tick& tick, Arguing& argument, const Verdict& verdict) {
    argument.suspicion = std::max(argument.suspicion + verdict.suspicion, 0);
    argument.composure = std::max(argument.composure + verdict.composure, 0);
    argument.verdict = verdict;
    tick.state.waited = no_ticks;
    tick.events.emplace_back(Answered{verdict});
}

void bolt(Tick& tick, const Arguing& argument) {
    const LevelId level = tick.progress.attempt.value_or(Attempt()).level;
    int& escapes = tick.progress.escapes[tick.campaign.building_of(level)];
    tick.events.emplace_back(ArgumentEnded{How::bolted, argument.difficulty});
    begin_run(tick, {.errand = Errand::escape,
                     .course = tick.rules.runner.escape,
                     .chaser = argument.persona,
                     .lead = lead_on_escaping(argument, tick.rules, escapes++)});
}

void take_turn(Tick& tick, Arguing& argument, Ploy ploy) {
    const ArgumentRules& rules = tick.rules.argument;
    if (is_answer(ploy)) {
        settle(tick, argument, judge(tick, argument.offered(tick.setup.dialogue, ploy), ploy));
    } else if (ploy == Ploy::silence) {
        settle(tick, argument, {.ploy = ploy, .composure = -rules.silence});
    } else if (ploy == Ploy::escape) {
        bolt(tick, argument);
    } else if (can_use_first_aid(argument, tick.rules, tick.bag)) {
        tick.bag.spend(Item::first_aid_kit);
        const int mended = std::min(rules.first_aid, rules.composure - argument.composure);
        settle(tick, argument, {.ploy = ploy, .composure = mended});
    }
}

// If one answer empties both meters, he has already believed it, and she goes free.
void go_on(Tick& tick, Arguing& argument) {
    if (argument.suspicion == 0) {
        ++tick.progress.deeds.arguments_won;
        tick.events.emplace_back(ArgumentEnded{How::let_go, argument.difficulty});
        sneak_on(tick);
    } else if (argument.composure == 0) {
        tick.events.emplace_back(ArgumentEnded{How::arrested, argument.difficulty});
        arrest(tick, {.accuser = argument.persona});
    } else {
        ++argument.turn;
        tick.state.waited = no_ticks;
        ask(tick, argument);
    }
}

} // namespace

void begin_argument(Tick& tick, std::size_t officer) {
    const Patrol& patrol = tick.floor().patrols[officer];
    Arguing argument{.officer = officer,
                     .persona = patrol.persona,
                     .difficulty = patrol.difficulty,
                     .composure = tick.rules.argument.composure,
                     .suspicion = tick.rules.argument.suspicion[patrol.difficulty]};
    ask(tick, argument);
    Walker& her = tick.visit.her;
    her = {.at = her.at, .facing = angle_of(tick.visit.officers[officer].at - her.at)};
    if (patrol.is_sentry) take_up(tick.visit.officers[officer], Duty::at_ease);
    ++tick.progress.deeds.arguments;
    tick.events.emplace_back(ArgumentBegan{argument.persona, argument.difficulty});
    tick.begin(argument);
}

// The floor's clock stands still, so that reading costs her nothing.
void play(Tick& tick, Arguing& argument, const Input& input) {
    const int choice = input.choice.value_or(-1);
    if (choice < 0 || std::cmp_greater_equal(choice, every<Ploy>().size())) return;
    if (argument.verdict) {
        go_on(tick, argument);
    } else {
        take_turn(tick, argument, static_cast<Ploy>(choice));
    }
}

} // namespace gloam::campus

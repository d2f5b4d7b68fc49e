#include "games/squad/rules/turn.hpp"

namespace gloam::squad {
namespace {

void answer(Turn& turn, bool breaks_off) {
    require(turn.company.is_asked, "Nobody has asked");
    turn.company.is_asked = false;
    for (Hero& hero : turn.heroes) {
        if (!hero.course || !breaks_off) continue;
        turn.tell(What::note,
                  fmt::format("{} breaks off, and her training is lost.", turn.name(hero)));
        hero.course.reset();
    }
}

// These need no hero, and take no time. Says whether it was one.
bool decide(Turn& turn, const Command& command) {
    switch (command.deed) {
    case Deed::none: return true;
    case Deed::give_up: turn.state.ending = Ending::gave_up; return true;
    case Deed::break_off:
    case Deed::train_on: answer(turn, command.deed == Deed::break_off); return true;
    default: require(!turn.company.is_asked, "First say whether to break off training");
    }
    if (command.deed != Deed::buy && command.deed != Deed::sell) return false;
    require(turn.setup.is(Activity::trading, Way::manual), "Trading is not yours to do");
    trade(turn, command);
    return true;
}

// Says whether it was an exertion, which tires her.
bool exert(Turn& turn, Hero& hero, const Command& command) {
    const int momentum = hero.momentum;
    switch (command.deed) {
    case Deed::step: step_hero(turn, hero, command.at); break;
    case Deed::shove: shove(turn, hero, command.at); break;
    case Deed::shoot: shoot(turn, hero, command.at); break;
    case Deed::hurl: hurl(turn, hero, command.at); break;
    case Deed::reload: reload(turn, hero); break;
    case Deed::mend: mend(turn, hero, command.at); break;
    case Deed::change:
        require(command.index < every<Verb>().size(), "There is no such work");
        change_tile(turn, hero, command.at, static_cast<Verb>(command.index));
        break;
    default: return false;
    }
    if (hero.momentum <= momentum) hero.momentum = 0;
    return true;
}

void perform(Turn& turn, const Command& command) {
    if (decide(turn, command)) return;
    if (command.deed == Deed::wait) {
        pass_turn(turn, nullptr, true);
        return;
    }
    require(command.hero < turn.heroes.size(), "There is no such hero");
    Hero& hero = turn.heroes[command.hero];
    require(hero.is_up(), turn.name(hero) + " is unconscious");
    require(turn.board(hero.deck).contains(command.at), "That is off the deck");
    require(!hero.course || command.deed == Deed::train, turn.name(hero) + " is in training");
    if (exert(turn, hero, command)) {
        pass_turn(turn, &hero);
        return;
    }
    switch (command.deed) {
    case Deed::march: march(turn, hero, command.at); break;
    case Deed::climb: climb(turn, hero); break;
    case Deed::secure: secure(turn, hero); break;
    case Deed::advance: advance(turn, hero); return;
    case Deed::build:
    case Deed::build_rig: build(turn, hero, command); return;
    case Deed::train:
        require(command.index < every<Skill>().size(), "There is no such skill");
        train(turn, hero, static_cast<Skill>(command.index));
        break;
    default:
        handle_gear(turn, hero, command);
        if (command.deed == Deed::flag) return;
    }
    pass_turn(turn, nullptr);
}

Item as_known(Item item) {
    if (!item.is_known) item.quirk = 0;
    return item;
}

} // namespace

Foe* Turn::foe_at(std::size_t deck, Cell at) const {
    std::vector<Foe>& foes = state.decks[deck].foes;
    const auto found =
        std::ranges::find_if(foes, [&](const Foe& foe) { return foe.at == at && foe.health > 0; });
    return found == foes.end() ? nullptr : &*found;
}

bool Turn::is_in_combat(const Hero& hero) const {
    const Board ring = board(hero.deck);
    return std::ranges::any_of(state.decks[hero.deck].foes, [&](const Foe& foe) {
        return foe.mood == Mood::hunting && foe.health > 0 &&
               ring.steps(foe.at, hero.at) <= fight_reach && is_seen(hero.deck, foe.at);
    });
}

bool Turn::is_in_combat() const {
    return std::ranges::any_of(heroes, [&](const Hero& hero) { return is_in_combat(hero); });
}

void pass_turn(Turn& turn, const Hero* actor, bool is_restful) {
    State& state = turn.state;
    if (state.ending) return;
    ++state.turn;
    fire_turrets(turn);
    move_foes(turn);
    keep_habits(turn);
    suffer_hazards(turn);
    follow_clock(turn);
    look(turn);
    settle_fights(turn);
    recover(turn, actor, is_restful);
    follow_courses(turn);
    for (Deck& deck : state.decks)
        std::erase_if(deck.foes, [](const Foe& foe) { return foe.health <= 0; });
    if (!state.ending && std::ranges::none_of(turn.heroes, &Hero::is_up))
        state.ending = Ending::overrun;
}

Events step(const Setup& setup, State& state, std::span<const Command> commands) {
    if (state.ending || commands.empty()) return {};
    Turn turn{setup, state};
    try {
        perform(turn, commands[0]);
    } catch (const Refusal& refusal) {
        turn.tell(What::refused, fmt::format("{}.", refusal.what()));
    }
    return std::move(turn.events);
}

void refresh(const Setup& setup, State& state) {
    for (Deck& deck : state.decks) deck.looked_from.clear();
    Turn turn{setup, state};
    look(turn);
}

View observe(const Setup& /*setup*/, const State& state, std::span<const Event> events,
             Seat /*seat*/) {
    View view{.turn = state.turn,
              .company = state.company,
              .charts = state.charts,
              .bestiary = state.bestiary,
              .events = {events.begin(), events.end()},
              .ending = state.ending};
    const auto hide_quirks = [](Items& items) {
        std::ranges::transform(items, items.begin(), as_known);
    };
    hide_quirks(view.company.stash);
    for (Hero& hero : view.company.heroes) hide_quirks(hero.gear);

    for (std::size_t deck = 0; deck < state.charts.size(); ++deck) {
        for (const Loot& loot : state.decks[deck].loot) {
            if (loot.is_seen) view.finds.push_back({deck, loot.at, loot.item.kind});
        }
        if (state.charts[deck].in_view.empty()) continue;
        for (const Foe& foe : state.decks[deck].foes) {
            if (!foe.was_seen || foe.health <= 0 || state.charts[deck].seen(foe.at) == nullptr)
                continue;
            const auto most = static_cast<float>(state.species[foe.species].stats.health);
            view.foes.push_back({foe.id, foe.species, deck, foe.at,
                                 static_cast<float>(foe.health) / most, foe.mood, foe.stun > 0,
                                 foe.weapon});
        }
    }
    return view;
}

std::optional<Outcome> outcome_of(const State& state) {
    if (!state.ending) return std::nullopt;
    if (state.ending == Ending::won) return Outcome{Result::won, {Seat(0)}};
    return Outcome{Result::lost};
}

} // namespace gloam::squad

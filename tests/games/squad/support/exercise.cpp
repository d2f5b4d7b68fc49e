#include "games/squad/support/exercise.hpp"

#include "games/squad/rules/turn.hpp"
#include "support/temporary_folder.hpp"

namespace gloam::squad {

namespace {

Setup middling(Setup setup) {
    for (const std::string& name : setup.rules.backstories.names()) {
        Backstory& story = setup.rules.backstories.entry(name);
        story = {.name = story.name, .past = story.past, .limit = 3, .gear = {"torch"}};
    }
    setup.rules.heroes.stash.clear();
    return setup;
}

} // namespace

Setup setup_with(const std::string& toml) {
    static const Setup usual = prepare({});
    if (toml.empty()) return usual;
    TemporaryFolder folder;
    return prepare({.rules = folder.write("rules.toml", toml).string()});
}

Exercise::Exercise(const std::vector<Drawing>& decks, const std::string& toml)
    : setup(middling(setup_with(toml))), state(start_on(setup, decks, 1)) {
    for (Deck& deck : state.decks) deck.foes.reserve(100);
}

Exercise::Exercise(std::initializer_list<const char*> rows, const std::string& toml)
    : Exercise(std::vector<Drawing>(1, Drawing(rows.begin(), rows.end())), toml) {}

std::string Exercise::act(const Command& command) {
    events = step(setup, state, std::array{command});
    std::string told;
    for (const Event& event : events) told += event.text.empty() ? "" : event.text + "\n";
    return told;
}

std::string Exercise::wait(int turns) {
    std::string told;
    for (int i = 0; i < turns; ++i) told += act(Deed::wait);
    return told;
}

std::string Exercise::run(Chore chore) {
    std::string told;
    for (int i = 0; i < 2000 && !state.ending; ++i) {
        const auto command = chore.next(setup.rules, view());
        if (!command) break;
        told += act(*command);
        if (std::ranges::any_of(events, &Event::is_news)) break;
    }
    return told;
}

Foe& Exercise::foe(Cell at, const Stats& stats, Mood mood, std::size_t deck) {
    Species species = state.species.at(6);
    species.name = "beast";
    species.stats = stats;
    state.species.push_back(species);
    const std::size_t index = add_foe(state, deck, SpeciesId(state.species.size() - 1), at, mood);
    refresh(setup, state);
    return state.decks[deck].foes[index];
}

Item& Exercise::give(std::string_view item, std::size_t who) {
    const ItemId kind = setup.rules.item(item);
    stow(setup.rules, hero(who).gear, {.kind = kind, .loaded = setup.rules.items[kind].shots});
    refresh(setup, state);
    return *std::ranges::find(hero(who).gear, kind, &Item::kind);
}

void Exercise::stock(std::string_view item, int count) {
    for (int i = 0; i < count; ++i)
        stow(setup.rules, state.company.stash, {setup.rules.item(item)});
}

int Exercise::blow_at(const Foe& foe, std::size_t who) {
    const int before = foe.health;
    act({Deed::step, who, foe.at});
    return before - foe.health;
}

const std::string& Exercise::tile(Cell at, std::size_t deck) const {
    return setup.rules.tiles.name((*state.decks[deck].tiles)[at]);
}

int Exercise::stocked(std::string_view item) const {
    return count_of(state.company.stash, setup.rules.item(item));
}

std::size_t Exercise::in_stash(std::string_view item) const {
    const Items& stash = state.company.stash;
    return static_cast<std::size_t>(std::ranges::find(stash, setup.rules.item(item), &Item::kind) -
                                    stash.begin());
}

} // namespace gloam::squad

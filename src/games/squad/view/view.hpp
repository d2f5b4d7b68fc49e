#pragma once

#include "games/squad/view/chart.hpp"
#include "games/squad/view/company.hpp"
#include "games/squad/view/event.hpp"

namespace gloam::squad {

enum class Mood : std::uint8_t { asleep, idle, roaming, hunting, fleeing };
constexpr auto names_of(Mood /*unused*/) {
    return std::to_array<std::string_view>({"asleep", "idle", "roaming", "hunting", "fleeing"});
}

enum class Ending : std::uint8_t { won, overrun, bereaved, gave_up };

// A foe that is in view.
struct Sighted {
    int id = 0;
    SpeciesId species;
    std::size_t deck = 0;
    Cell at{};
    float health = 1; // the part that is left
    Mood mood = Mood::asleep;
    bool is_stunned = false;
    std::optional<ItemId> weapon{};
};

// Loot, where it was last seen.
struct Find {
    std::size_t deck = 0;
    Cell at{};
    ItemId kind;
};

struct View {
    int turn = 0;
    Company company{};
    std::vector<Chart> charts{}; // of the decks that have been reached
    std::vector<Sighted> foes{};
    std::vector<Find> finds{};
    Shared<std::vector<Lore>> bestiary{};
    Events events{};
    std::optional<Ending> ending{};

    [[nodiscard]] const Lore& lore(SpeciesId id) const {
        return *std::ranges::find(*bestiary, id, &Lore::id);
    }

    [[nodiscard]] const Sighted* foe_at(std::size_t deck, Cell at) const {
        const auto found = std::ranges::find_if(
            foes, [&](const Sighted& foe) { return foe.deck == deck && foe.at == at; });
        return found == foes.end() ? nullptr : &*found;
    }

    // Whether a foe in view is hunting near her.
    [[nodiscard]] bool is_in_combat(const Hero& hero) const;
    [[nodiscard]] bool is_in_combat() const {
        return std::ranges::any_of(company.heroes,
                                   [&](const Hero& hero) { return is_in_combat(hero); });
    }
};

inline constexpr int fight_reach = 16;

inline bool View::is_in_combat(const Hero& hero) const {
    return std::ranges::any_of(foes, [&](const Sighted& foe) {
        return foe.mood == Mood::hunting && foe.deck == hero.deck &&
               charts[foe.deck].board().steps(foe.at, hero.at) <= fight_reach;
    });
}

// `heroes` is const or not.
auto* hero_at(auto& heroes, std::size_t deck, Cell at) {
    const auto found = std::ranges::find_if(
        heroes, [&](const Hero& hero) { return hero.deck == deck && hero.at == at; });
    return found == heroes.end() ? nullptr : &*found;
}

} // namespace gloam::squad

#pragma once

#include "games/squad/screen/helm/orders.hpp"
#include "games/squad/view/chores.hpp"

#include <variant>

// The lists that open over the deck, as data.
namespace gloam::squad {

// A place is being picked, for that.
struct Aim {
    Order order = Order::look;
    Cell at{};
    Deed deed = Deed::none; // what is built, with its `index`
    std::size_t index = 0;
};

using Wish = std::variant<Command, Order, Aim, Chore>;

struct SheetRow {
    struct Option {
        std::string title;
        Wish wish;
    };

    std::string title;
    std::string note{};
    std::string text{};
    std::vector<Option> options{};
    std::optional<ItemId> item{}; // its picture is one of these, if any
    std::optional<TileId> tile{};
    std::optional<SpeciesId> species{};
    bool is_lit = false; // it is what she would use
    bool is_dim = false;
};

struct OpenSheet {
    std::string title;
    std::string aside{};
    std::vector<SheetRow> rows{};
};

struct Standing {
    const Rules& rules;
    const View& view;
    std::size_t who;
    const Hero& hero = view.company.heroes[who];
    const Company& company = view.company;
};

OpenSheet sheet_of_commands(const Devices& devices);
OpenSheet sheet_of_gear(const Standing& now);
OpenSheet sheet_of_recipes(const Standing& now);
OpenSheet sheet_of_buildings(const Standing& now);
OpenSheet sheet_of_skills(const Standing& now);
OpenSheet sheet_of_wares(const Standing& now);
OpenSheet sheet_of_species(const Standing& now);
OpenSheet sheet_of_works(const Standing& now, Cell at);
OpenSheet sheet_of_messages(std::span<const Event> log);
OpenSheet sheet_of_breaking_off();

} // namespace gloam::squad

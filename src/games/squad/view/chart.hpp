#pragma once

#include "core/grid.hpp"
#include "core/shared.hpp"
#include "games/squad/view/plans.hpp"
#include "games/squad/view/tiles.hpp"
#include "world/board.hpp"

namespace gloam::squad {

enum class Glow : std::uint8_t { dark, lamp, torch };
constexpr auto names_of(Glow /*unused*/) {
    return std::to_array<std::string_view>({"dark", "lamp", "torch"});
}

struct Seen {
    Cell at{};
    Glow glow = Glow::dark;

    static void fields(auto& self, auto& field) {
        field("at", self.at);
        field("glow", self.glow);
    }
};

// A training room. One with no skill teaches the first rank of any.
struct Rig {
    Cell at{};
    std::optional<Skill> skill{};

    static void fields(auto& self, auto& field) {
        field("at", self.at);
        field("skill", self.skill);
    }
};

constexpr bool comes_before(Cell a, Cell b) { return a.y < b.y || (a.y == b.y && a.x < b.x); }

// All that the squad knows of one deck.
struct Chart {
    Shared<Grid<TileId>> tiles{}; // as they were last seen
    std::vector<Seen> in_view{};  // in reading order
    Cell goal{};
    Cell way_down{};
    std::optional<Cell> way_up{}; // it is shown once the goal is taken
    bool is_secured = false;
    std::vector<Rig> rigs{};

    [[nodiscard]] Board board() const { return {tiles->size()}; }

    [[nodiscard]] const Seen* seen(Cell at) const {
        if (in_view.empty() || at.y < in_view.front().at.y || at.y > in_view.back().at.y)
            return nullptr;
        const auto found = std::ranges::partition_point(
            in_view, [at](const Seen& one) { return comes_before(one.at, at); });
        return found != in_view.end() && found->at == at ? &*found : nullptr;
    }

    static void fields(auto& self, auto& field) {
        field("tiles", self.tiles);
        field("in_view", self.in_view);
        field("goal", self.goal);
        field("way_down", self.way_down);
        field("way_up", self.way_up);
        field("is_secured", self.is_secured);
        field("rigs", self.rigs);
    }
};

} // namespace gloam::squad

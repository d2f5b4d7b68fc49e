#pragma once

#include "ui/menu.hpp"

#include <functional>

namespace gloam {

// A menu whose rows come and go, so that each carries what it does. It is made anew each frame.
class DeedMenu {
public:
    using Deed = std::function<void(int step)>;
    using Picker = std::function<void(const std::string& key, const std::string& value)>;

    void add(MenuRow row, Deed deed);

    // Without a `pick` the row is only shown.
    void add_choice(const Choice& choice, const Picks& picks, const Picker& pick);

    // The choices that are details, and a row that puts them all back.
    void add_details(std::span<const Choice> choices, const Picks& picks, const Picker& pick);

    // The row that leads to those, if there are any. It tells how many have been changed.
    void add_way_to_details(std::span<const Choice> choices, const Picks& picks, Deed open);

    [[nodiscard]] std::size_t size() const { return rows_.size(); }

    // The rows stand closer where `area` is short.
    void show(Stage& stage, Menu& cursor, const Rect& area) const;

private:
    std::vector<MenuRow> rows_;
    std::vector<Deed> deeds_;
};

} // namespace gloam

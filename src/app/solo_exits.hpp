#pragma once

#include "app/pages.hpp"
#include "ui/menu.hpp"

namespace gloam {

// The rows that end a solo game's pause menu: leaving the run for later, and giving it up.
class SoloExits {
public:
    enum class Deed { nothing, give_up, leave };

    [[nodiscard]] std::vector<MenuRow> rows(const Solo& solo) const;

    // `focus` counts from the first of those rows, and is negative above them.
    Deed follow(App& app, const AnyGame& game, Solo& solo, int focus, bool is_chosen);

    // She stays until the save is on the disk, and for good if it fails.
    [[nodiscard]] bool is_saving() const { return is_saving_; }

private:
    bool is_saving_ = false;
    bool has_failed_ = false;
    bool is_doubting_ = false;
};

} // namespace gloam

#pragma once

#include "stage/stage.hpp"
#include "ui/action_table.hpp"

namespace gloam {

// Asks for the control to put in one of an action's places, for a few seconds.
class Rebinding {
public:
    Rebinding(NamedAction row, std::size_t place, bool on_pad)
        : row_(std::move(row)), place_(place), on_pad_(on_pad) {}

    // Takes all of this frame's presses and draws the question. It says whether it is over.
    bool show(Stage& stage);

private:
    static constexpr Seconds patience{6};

    bool take(Stage& stage) const;
    void draw(Stage& stage) const;

    NamedAction row_;
    std::size_t place_;
    bool on_pad_;
    Seconds left_ = patience;
};

} // namespace gloam

#pragma once

#include "games/squad/screen/overlay.hpp"

namespace gloam::squad {

// What the mouse is over, and what is shown about it.
class Pointer {
public:
    // `plans_walks` is false while a click wouldn't send her anywhere.
    void follow(const DeckShot& shot, bool has_bar, bool plans_walks);

    // After a command nothing on the deck is explained until the mouse moves again.
    void rest();

    [[nodiscard]] const Pointing& pointing() const { return pointing_; }

    void draw_buttons(Stage& stage) const;

    // While she aims, only the cursor of *look* explains anything on the deck.
    void draw_explanations(const DeckShot& shot, const std::optional<Aim>& aim) const;

private:
    std::vector<OrderButton> buttons_;
    Pointing pointing_;
    std::vector<Cell> route_; // to the tile that is pointed at
    bool has_moved_ = false;
};

} // namespace gloam::squad

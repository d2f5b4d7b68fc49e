#pragma once

#include "app/app.hpp"

namespace gloam {

// A match that bots play behind the main menu, one after another. Opening one takes a moment, so
// the game's showcase stands in until the player has left the menu alone for a while.
class LivePlay {
public:
    // Another game than the last frame's comes up out of the dark.
    void show(App& app, const AnyGame& game);

    // She is busy with the menu, which must not stall under her.
    void hold_off() { undisturbed_for_ = {}; }

    [[nodiscard]] MatchScreen* match() const { return match_.get(); }

private:
    void open_match(Stage& stage);
    [[nodiscard]] bool wants_fresh_match() const;

    const AnyGame* game_ = nullptr;
    std::unique_ptr<MatchScreen> match_;
    Seconds shown_for_{};
    Seconds undisturbed_for_{};
    float veil_ = 0;
    bool is_unplayable_ = false;
};

} // namespace gloam

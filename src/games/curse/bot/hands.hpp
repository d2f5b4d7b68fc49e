#pragma once

#include "games/curse/bot/item_use.hpp"

namespace gloam::curse::bot {

// Works the buttons for swinging and for items, no faster than a person could.
class Hands {
public:
    [[nodiscard]] bool are_free(const Situation& now) const {
        return !use_ && now.time >= free_at_;
    }
    void take_up(const Use& use, const Situation& now);

    // Where she must point for the throw in hand, if there is one.
    [[nodiscard]] std::optional<Vec2> mark() const;

    void work(bool strike, const Situation& now, Input& input);

private:
    void swing(const Situation& now, Input& input);
    void use_item(const Situation& now, Input& input);
    void aim_and_throw(const Situation& now, Input& input);
    void put_down(const Situation& now);

    std::optional<Use> use_;
    Vec2 error_{}; // of this throw, for each tile of its length
    Ticks taken_up_{};
    Ticks free_at_{};
    std::optional<Ticks> swing_at_;
};

} // namespace gloam::curse::bot

#pragma once

#include "games/curse/view/soul.hpp"

namespace gloam::curse {

enum class SoulNews { dim, haunted, spent, refilled, potions };

// How one piece of news is told.
struct SoulTelling {
    std::string_view sound;
    std::string_view icon;
    std::string_view words;
};
SoulTelling telling_of(SoulNews news, const SoulRules& soul);

// Finds in a living player's Views the moments of Soul Energy that she should be told of. They need
// no events, since she knows her own meter and the time.
class SoulWatch {
public:
    // Call once a tick. A View that doesn't follow from the last, as after a seek, brings no news.
    std::vector<SoulNews> take(const View& view, const Rules& rules);

private:
    std::optional<Seat> seat_;
    Ticks time_{};
    Ebb ebb_ = Ebb::none;
    float part_ = 1;
};

// Her failing sight as it is drawn: it follows her meter, without the meter's jumps.
struct Gloom {
    float darkness = 0;  // the part of the moonlight that is lost
    float narrowing = 0; // the part of her cone

    // A spectator sees the beam of the witch whom she follows, but not her darkness.
    void advance(const Self& viewer, const Self& subject, const Rules& rules, Seconds elapsed);
    [[nodiscard]] Degrees cone(const Rules& rules) const {
        return {rules.sight.cone.value * (1 - narrowing)};
    }
};

} // namespace gloam::curse

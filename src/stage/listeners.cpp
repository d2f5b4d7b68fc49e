#include "stage/listeners.hpp"

#include "platform/audio.hpp"

namespace gloam {

// Each has a say in the pan that falls steeply with her distance, so a sound that passes from one
// to another slides across and doesn't jump.
Hearing hearing_of(Vec2 place, std::span<const Listener> listeners) {
    constexpr float on_top_of_her = 0.5F; // tiles
    Hearing hearing{.offset = place - listeners.front().at};
    float all_says = 0;
    for (const Listener& listener : listeners) {
        const Vec2 offset = place - listener.at;
        if (length_squared(offset) < length_squared(hearing.offset)) hearing.offset = offset;
        const float say = 1 / squared(length_squared(offset) + squared(on_top_of_her));
        hearing.pan += say * std::lerp(listener.left, listener.right, (1 + pan_of(offset)) / 2);
        all_says += say;
    }
    hearing.pan /= all_says;
    return hearing;
}

} // namespace gloam

#include "core/encode.hpp"
#include "games/squad/game.hpp"

namespace gloam::squad {

std::optional<Tree> Squad::report(const Setup& /*setup*/, const Event& event) {
    using enum Event::What;
    const Tree name = encode(event.subject);
    switch (event.what) {
    case deck:
        return event_entry("deck",
                           {{"name", name}, {"number", encode(static_cast<int>(event.deck) + 1)}});
    case craft: return event_entry("craft", {{"name", name}});
    case train: return event_entry("train", {{"name", name}});
    case build: return event_entry("build", {{"name", name}});
    case trade: return event_entry("trade", {{"name", name}, {"credits", encode(event.amount)}});
    case counterattack: return event_entry("counterattack", {});
    default: return std::nullopt;
    }
}

} // namespace gloam::squad

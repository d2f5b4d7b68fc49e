#include "core/encode.hpp"
#include "games/hover/game.hpp"

namespace gloam::hover {

std::optional<Tree> Hover::report(const Setup& /*setup*/, const Event& event) {
    if (const auto* hit = std::get_if<Hit>(&event)) {
        return event_entry("hit", {{"by", encode(hit->by)},
                                   {"target", encode(hit->target)},
                                   {"with", encode(hit->with)},
                                   {"gained", encode(hit->gained)},
                                   {"lost", encode(hit->lost)}});
    }
    if (const auto* awarded = std::get_if<Awarded>(&event)) {
        return event_entry("award", {{"player", encode(awarded->player)},
                                     {"name", encode(all_awards.at(awarded->award).title)},
                                     {"points", encode(awarded->points)}});
    }
    return std::nullopt;
}

} // namespace gloam::hover

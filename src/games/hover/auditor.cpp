#include "games/hover/auditor.hpp"

namespace gloam::hover {

std::vector<Measure> Auditor::measures(const Setup& /*setup*/) {
    using enum Measure::Kind;
    return {{"Hits", each_match, "hits"},
            {"  by rocket", share, "rocket", "hits"},
            {"  by spikes", share, "spikes", "hits"},
            {"  by flame", share, "flame", "hits"},
            {"Rockets that hit", share, "rocket", "fired"},
            {"Rockets turned back", each_match, "turned_back"},
            {"Dashes", each_match, "dashed"},
            {"Boosts", each_match, "boosts"},
            {"Flips", each_match, "flipped"},
            {"Longest streak", greatest, "streak"},
            {"Longest stuck, in seconds", greatest, "stuck"}};
}

void Auditor::watch(const State& state, std::span<const Input> /*inputs*/,
                    std::span<const Event> events) {
    for (const Event& event : events) {
        if (const auto* deed = std::get_if<Deed>(&event))
            ++tally_[std::string(name_of(deed->kind))];
        if (const auto* hit = std::get_if<Hit>(&event)) {
            ++tally_["hits"];
            ++tally_[std::string(name_of(hit->with))];
            if (hit->boosted) ++tally_["boosts"];
            tally_["streak"] = std::max<double>(tally_["streak"], state.craft[hit->by].streak);
        }
    }
    for (const Craft& craft : state.craft) {
        Stay& stay = stays_.at(craft.seat);
        if (!within(stay.place, craft.motion.at, 1)) stay = {craft.motion.at, state.time};
        longest_stay_ = std::max(longest_stay_, state.time - stay.since);
    }
    if (state.outcome) tally_["stuck"] = seconds(longest_stay_);
}

} // namespace gloam::hover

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
            {"Bumps into walls", each_match, "hit_wall"},
            {"Time at over half of top speed", share, "fast", "driven"},
            {"Time sliding", share, "sliding", "driven"},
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
    for (const Craft& craft : state.craft) watch_driving(craft, state.time);
    if (!state.outcome) return;
    tally_["stuck"] = seconds(longest_stay_);
    tally_["driven"] = seconds(driven_);
    tally_["fast"] = seconds(fast_);
    tally_["sliding"] = seconds(sliding_);
}

void Auditor::watch_driving(const Craft& craft, Ticks now) {
    constexpr Degrees along_its_nose{40};
    const Motion& motion = craft.motion;
    Stay& stay = stays_.at(craft.seat);
    if (!within(stay.place, motion.at, 1)) stay = {motion.at, now};
    longest_stay_ = std::max(longest_stay_, now - stay.since);

    ++driven_;
    if (glm::length(motion.velocity) <= top_speed_ / 2) return;
    ++fast_;
    if (!in_arc(motion.velocity, motion.facing, along_its_nose)) ++sliding_;
}

} // namespace gloam::hover

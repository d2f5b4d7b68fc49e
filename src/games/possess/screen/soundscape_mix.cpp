#include "games/possess/screen/soundscape_mix.hpp"

#include <tuple>

namespace gloam::possess {
namespace {

// Two playings of an effect that are closer than this are heard as one, only louder.
constexpr Ticks shortest_repeat{4};
constexpr Ticks shortest_scenery_repeat{7};

constexpr float din_kept_each_tick = 0.95F;
constexpr float quiet_din = 4;
constexpr float din_without_scenery = 12;
constexpr int most_blows_a_tick = 4;

} // namespace

SoundCues CrowdMix::choose(SoundCues cues, Vec2 ears) {
    using enum SoundCue::Rank;
    ++now_;
    din_ *= din_kept_each_tick;
    std::ranges::stable_sort(cues, {}, [&](const SoundCue& cue) {
        return std::tuple(cue.rank, length_squared(cue.source.at - ears));
    });
    SoundCues chosen;
    int blows = 0;
    for (SoundCue& cue : cues) {
        if (!within(cue.source.at, ears, cue.source.range) || is_too_soon(cue)) continue;
        if (cue.rank == blow && ++blows > most_blows_a_tick) continue;
        if (cue.rank == scenery && din_ > din_without_scenery) break;
        // Scenery shares a fixed power among however many there are; blows give way half as much.
        const float share = quiet_din / std::max(din_, quiet_din);
        if (cue.rank == scenery) cue.source.volume *= std::sqrt(share);
        if (cue.rank == blow) cue.source.volume *= std::sqrt(std::sqrt(share));
        ++din_;
        last_[cue.effect] = {now_, cue.rank};
        chosen.push_back(std::move(cue));
    }
    return chosen;
}

// An enemy's sound never takes the place of her own.
bool CrowdMix::is_too_soon(const SoundCue& cue) const {
    const auto last = last_.find(cue.effect);
    if (last == last_.end() || cue.rank < last->second.rank) return false;
    const bool is_scenery = cue.rank == SoundCue::Rank::scenery;
    return now_ - last->second.when < (is_scenery ? shortest_scenery_repeat : shortest_repeat);
}

} // namespace gloam::possess

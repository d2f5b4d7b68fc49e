#include "games/possess/screen/soundscape_clock.hpp"

namespace gloam::possess {

// She can have a minute left and yet be one blow from death, so her health counts as well.
float nearness_of_the_end(const Clock& clock) {
    constexpr Seconds time_enough{25};
    constexpr float health_enough = 0.5F;
    const float by_time = saturate(1 - clock.left / time_enough);
    if (clock.host) return by_time;
    return std::max(by_time, saturate(1 - clock.witch.part() / health_enough));
}

void AudibleClock::add_cues(SoundCues& cues, const View& view) {
    constexpr float fastest_ticking = 5; // a second; at their slowest, both are 1
    constexpr float fastest_heart = 2.8F;
    constexpr float faintest = 0.4F;
    constexpr float sharpening = 3; // semitones
    const bool in_host = view.clock.host.has_value();
    const float nearness = nearness_of_the_end(view.clock);

    swing_ += tick_seconds * std::pow(in_host ? fastest_ticking : fastest_heart, nearness);
    if (swing_ >= 1) {
        swing_ -= 1;
        is_tock_ = !is_tock_;
        const char* const tick = is_tock_ ? "host_tock" : "host_tick";
        cues.push_back(cue_for_her(in_host ? tick : "witch_beat", view,
                                   std::lerp(faintest, 1.0F, nearness), sharpening * nearness));
    }

    // Mending can lift the time back over a second that has rung, which mustn't ring twice.
    constexpr float regained = 1.5F;
    const float left = std::min(view.clock.left.count(), 2.0F * counted_seconds);
    const auto second = static_cast<int>(std::ceil(left));
    if (left > static_cast<float>(counted_) + regained) counted_ = second;
    if (second >= counted_) return;
    counted_ = second;
    if (second < 1 || second > counted_seconds) return;
    cues.push_back(cue_for_her(in_host ? "host_knell" : "witch_knell", view, 1,
                               static_cast<float>(counted_seconds - second)));
}

} // namespace gloam::possess

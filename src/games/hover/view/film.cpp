#include "games/hover/view/film.hpp"

#include "core/error.hpp"
#include "games/hover/view/blend.hpp"
#include "games/hover/view/bounds.hpp"

namespace gloam::hover {
namespace {

bool is_highlight(const Event& event) {
    constexpr int long_streak = 3;
    const auto* const hit = std::get_if<Hit>(&event);
    return hit != nullptr && (hit->first_blood || hit->streak_ended >= long_streak);
}

View still_of(const Frame& frame) {
    return {.time = frame.time,
            .craft = frame.craft,
            .rockets = frame.rockets,
            .outcome = frame.outcome};
}

} // namespace

// Nearly every event begins or ends a rocket or a spell, or turns a craft's path sharply.
bool Filmer::need_a_frame(std::span<const Event> events) {
    return std::ranges::any_of(events, [](const Event& event) {
        const auto* const deed = std::get_if<Deed>(&event);
        return deed == nullptr ||
               (deed->kind != Deed::Kind::spikes_in && deed->kind != Deed::Kind::flame_lit);
    });
}

void Filmer::note(Ticks time, std::span<const Event> events, Views /*views*/) {
    for (const Event& event : events) noted_.emplace_back(time, event);
    if (std::ranges::any_of(events, is_highlight)) highlights_.push_back(time);
}

Frame Filmer::frame(const View& all, Views /*views*/) {
    Frame frame{all.time, all.craft, all.rockets, {}, highlights_, all.outcome};
    frame.events.reserve(noted_.size());
    for (const auto& [time, event] : noted_) frame.events.push_back({event, all.time - time});
    noted_.clear();
    return frame;
}

void Projector::add(std::span<const Flame> traces) {
    constexpr std::size_t most_in_a_round = 200000;
    if (flames_.size() + traces.size() > most_in_a_round)
        throw Error("the data holds too many flames");
    for (const Flame& flame : traces) {
        if (!flames_.empty() && flame.since < flames_.back().since)
            throw Error("the data holds flames out of their order");
        flames_.push_back(flame);
    }
}

bool Projector::allows(const Frame& frame) const { return Bounds{*setup_}.allows(still_of(frame)); }

View Projector::overview(const Input& /*input*/, const Frame& earlier, const Frame& later,
                         float time) const {
    View view = blended(still_of(earlier), still_of(later), time);
    const auto first_after = [&](Ticks then) {
        return std::ranges::upper_bound(flames_, then, {}, &Flame::since);
    };
    const std::span alight(first_after(view.time - ticks(setup_->rules.flame.lasts)),
                           first_after(view.time));
    const auto shown = alight.last(std::min(alight.size(), most_flames));
    view.flames.edit().assign(shown.begin(), shown.end());
    return view;
}

void Projector::add_events(Events& events, const Frame& frame, Ticks from, Ticks until,
                           std::optional<Seat> /*eyes*/) {
    for (const auto& [event, ago] : frame.events) {
        const Ticks time = frame.time - ago;
        if (time > from && time <= until) events.push_back(event);
    }
}

} // namespace gloam::hover

#include "core/error.hpp"
#include "games/curse/view/acting.hpp"
#include "games/curse/view/blend.hpp"
#include "games/curse/view/bounds.hpp"
#include "games/curse/view/film.hpp"
#include "games/curse/view/redaction.hpp"
#include "games/curse/view/sight.hpp"

namespace gloam::curse {
namespace {

// What a living viewer knows of, or for any other, what is really there.
template <class Thing>
std::vector<Thing> things_known(const std::vector<Marked<Thing>>& marked, const Self& viewer) {
    std::vector<Thing> things;
    for (const Marked<Thing>& one : marked) {
        if (viewer.is_alive() ? one.by[viewer.seat] : one.real) things.push_back(one.thing);
    }
    return things;
}

} // namespace

Projector::Projector(const Setup& setup) : setup_(&setup), onlooker_(onlooker(setup)) {
    onlooker_.following = Seat(0);
}

void Projector::add(std::span<const Trace> traces) {
    constexpr std::size_t most_prints = 1000000;
    for (const Trace& trace : traces) {
        if (!trace.gone) {
            if (prints_.size() == most_prints) throw Error("the data holds too many footprints");
            prints_.push_back({trace.laid, trace.time});
        } else if (*trace.gone < prints_.size() && prints_[*trace.gone].until == Ticks::max()) {
            prints_[*trace.gone].until = trace.time;
        } else {
            throw Error("the data speaks of a footprint that isn't there");
        }
    }
}

bool Projector::allows(const Frame& frame) const {
    constexpr std::size_t most_of_a_kind = 256;
    const auto is_a_gate = [&](const Marked<int>& gate) {
        return gate.thing >= 0 && gate.thing < std::ssize(setup_->land.gates);
    };
    return std::ranges::all_of(frame.open_gates, is_a_gate) &&
           std::ranges::all_of(frame.witches, &Marked<Self>::real) &&
           frame.witches.size() == setup_->seats.size() && frame.cages.size() <= most_of_a_kind &&
           frame.blazes.size() <= most_of_a_kind && Bounds{*setup_}.allows(still(frame, {}));
}

View Projector::still(const Frame& frame, std::optional<Seat> eyes) const {
    View view;
    view.time = frame.time;
    view.outcome = frame.outcome;
    view.self = eyes ? frame.witches[*eyes].thing : onlooker_;
    const bool living = view.self.is_alive();
    if (!living || frame.outcome) view.story = frame.story;
    for (const Marked<Self>& witch : frame.witches)
        view.alive[witch.thing.seat] = witch.thing.is_alive();
    for (const Self& witch : things_known(frame.witches, view.self)) {
        if (living) {
            view.witches.push_back(figure_of(*setup_, witch, static_cast<Tag>(witch.seat) + 1));
        } else {
            view.everyone.push_back(witch);
        }
    }
    view.items = things_known(frame.items, view.self);
    view.missiles = things_known(frame.missiles, view.self);
    view.blazes = things_known(frame.blazes, view.self);
    view.terrain.cages = things_known(frame.cages, view.self);
    view.terrain.patches = things_known(frame.patches, view.self);
    for (const int gate : things_known(frame.open_gates, view.self)) view.terrain.open.set(gate);
    return view;
}

// Footprints carry no marks. The living are shown only those in sight, so she gets just those.
void Projector::add_footprints(View& view) const {
    const Eye eye(*setup_, view.terrain.open, view.self);
    auto& shown = view.footprints.edit();
    for (const auto& [print, from, until] : prints_) {
        if (from > view.time) break;
        if (view.time < until && (!view.self.is_alive() || eye.sees(print.at)))
            shown.push_back(print);
    }
}

View Projector::view_of(Seat seat, const Frame& earlier, const Frame& later, float time) const {
    View view = blended(still(earlier, seat), still(later, seat), time);
    add_footprints(view);
    return view;
}

View Projector::overview(const Input& input, const Frame& earlier, const Frame& later, float time) {
    View view = blended(still(earlier, {}), still(later, {}), time);
    roam(onlooker_, input, *setup_, view.everyone);
    view.self = onlooker_;
    add_footprints(view);
    return view;
}

void Projector::add_events(std::vector<Event>& events, const Frame& frame, Ticks from, Ticks until,
                           std::optional<Seat> eyes) {
    for (const auto& [event, witnesses, ago] : frame.events) {
        const Ticks time = frame.time - ago;
        if (time <= from || time > until) continue;
        const auto is_hers = [&](const Death& death) {
            return death.player == eyes && death.when <= time;
        };
        if (!eyes || std::ranges::any_of(frame.story->deaths, is_hers)) {
            if (!is_imagined(event)) events.push_back(event);
        } else if (witnesses[*eyes]) {
            events.push_back(redacted(event, *eyes));
        }
    }
}

std::vector<Ticks> Projector::highlights(const Frame& last) {
    std::vector<Ticks> times;
    for (const Death& death : last.story->deaths) times.push_back(death.when);
    return times;
}

} // namespace gloam::curse

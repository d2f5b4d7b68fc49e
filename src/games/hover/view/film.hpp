#pragma once

#include "games/hover/view/frame.hpp"
#include "games/hover/view/news.hpp"

namespace gloam::hover {

// Makes Frames. Every seat sees all, so nothing is marked with who saw it.
class Filmer {
public:
    using Views = std::span<const View* const>; // by seat

    explicit Filmer(const Setup& /*setup*/) {}

    // Whether they change what is shown too much to wait for the next frame.
    static bool need_a_frame(std::span<const Event> events);

    // Keeps a tick's events for the next frame.
    void note(Ticks time, std::span<const Event> events, Views views);

    Frame frame(const View& all, Views views);
    std::vector<Flame> new_traces(const View& all) { return teller_.new_flames(all); }

private:
    std::vector<std::pair<Ticks, Event>> noted_;
    std::vector<Ticks> highlights_;
    Teller teller_;
};

// Makes Views of Frames. `time` is in ticks, from the earlier frame's to the later's.
class Projector {
public:
    // The Setup must outlive it.
    explicit Projector(const Setup& setup) : setup_(&setup) {}

    // Too many, or some out of order, is an Error.
    void add(std::span<const Flame> traces);
    [[nodiscard]] bool allows(const Frame& frame) const;

    [[nodiscard]] View view_of(Seat seat, const Frame& earlier, const Frame& later,
                               float time) const {
        View view = overview({}, earlier, later, time);
        view.seat = seat;
        return view;
    }

    // An onlooker's camera follows the leader by itself, so her input does nothing.
    [[nodiscard]] View overview(const Input& input, const Frame& earlier, const Frame& later,
                                float time) const;

    // Adds those that came after `from` and by `until`.
    static void add_events(Events& events, const Frame& frame, Ticks from, Ticks until,
                           std::optional<Seat> eyes);

    static std::vector<Ticks> highlights(const Frame& last) { return last.highlights; }

private:
    const Setup* setup_;
    std::vector<Flame> flames_; // of the whole round, the oldest first
};

// What replays need to know of Hover.
struct Film {
    using Frame = hover::Frame;
    using Trace = Flame;
    using Filmer = hover::Filmer;
    using Projector = hover::Projector;
};

} // namespace gloam::hover

#pragma once

#include "games/curse/view/frame.hpp"

namespace gloam::curse {

// Makes Frames, and marks each thing in them by looking for it in every seat's own View.
class Filmer {
public:
    using Views = std::span<const View* const>; // by seat

    explicit Filmer(const Setup& setup) : gates_(setup.land.gates.size()) {}

    // Whether they change what is shown too much to wait for the next frame.
    static bool need_a_frame(std::span<const Event> events);

    // Keeps a tick's events for the next frame.
    void note(Ticks time, std::span<const Event> events, Views views);

    Frame frame(const View& all, Views views);
    std::vector<Trace> new_traces(const View& all);

private:
    struct NumberedPrint {
        Footprint print;
        std::uint32_t number = 0;
    };

    std::size_t gates_;
    std::vector<std::pair<Ticks, Happening>> noted_;
    std::vector<NumberedPrint> prints_; // those that remain
    std::uint32_t prints_laid_ = 0;
    Witnesses alive_;
};

// Makes Views of Frames. `time` is in ticks, from the earlier frame's to the later's.
class Projector {
public:
    // The Setup must outlive it.
    explicit Projector(const Setup& setup);

    // Too many, or one that names no footprint, is an Error.
    void add(std::span<const Trace> traces);
    [[nodiscard]] bool allows(const Frame& frame) const;

    [[nodiscard]] View view_of(Seat seat, const Frame& earlier, const Frame& later,
                               float time) const;

    // The View of an onlooker, who moves by a tick of the input.
    View overview(const Input& input, const Frame& earlier, const Frame& later, float time);

    // Adds those that came after `from` and by `until`, as those eyes were told them.
    static void add_events(std::vector<Event>& events, const Frame& frame, Ticks from, Ticks until,
                           std::optional<Seat> eyes);

    static std::vector<Ticks> highlights(const Frame& last);

private:
    struct LastingPrint {
        Footprint print;
        Ticks from{};
        Ticks until = Ticks::max();
    };

    [[nodiscard]] View still(const Frame& frame, std::optional<Seat> eyes) const;
    void add_footprints(View& view) const;

    const Setup* setup_;
    std::vector<LastingPrint> prints_;
    Self onlooker_;
};

// What replays need to know of Curse.
struct Film {
    using Frame = curse::Frame;
    using Trace = curse::Trace;
    using Filmer = curse::Filmer;
    using Projector = curse::Projector;
};

} // namespace gloam::curse

#pragma once

#include "match/recorder.hpp"
#include "match/reel.hpp"
#include "match/replay_controls.hpp"
#include "match/session.hpp"

namespace gloam {

// A replay, as a screen has any match. Its input only moves the onlooker; the rules never run.
template <class G>
class ReplaySession : public Session<typename G::Setup, typename G::Input, typename G::View>,
                      public ReplayControls {
public:
    using Input = typename G::Input;
    using View = typename G::View;

    // A file whose first frame can't be played is an Error.
    ReplaySession(typename G::Setup setup, ReplayFile file)
        : setup_(std::move(setup)), reel_(std::move(file), layout_of<Frame>(), layout_of<Traces>()),
          projector_(setup_), earlier_(read_frame().value()),
          length_(reel_.file().blocks.back().until), damaged_(!reel_.file().is_whole) {
        if (earlier_.time != no_ticks || reel_.file().blocks.front().from != no_ticks)
            throw Error("its beginning is missing");
        read_traces();
        jump_to(length_);
        highlights_ = Projector::highlights(earlier_);
        jump_to(no_ticks);
        project({});
    }

    [[nodiscard]] const typename G::Setup& setup() const override { return setup_; }
    [[nodiscard]] View view(std::size_t /*person*/) const override { return view_; }
    [[nodiscard]] bool is_over() const override { return now() >= length_; }
    [[nodiscard]] ReplayControls* playback() override { return this; }
    void take_control() override {}

    void advance(std::span<const Input> inputs) override {
        auto events = play_to(time_ + speed_);
        project(inputs.empty() ? Input() : inputs.front());
        view_.events = std::move(events);
    }

    [[nodiscard]] Ticks time() const override { return now(); }
    [[nodiscard]] Ticks length() const override { return length_; }
    [[nodiscard]] float speed() const override { return speed_; }
    [[nodiscard]] std::optional<Seat> eyes() const override { return eyes_; }
    [[nodiscard]] unsigned cuts() const override { return cuts_; }
    [[nodiscard]] const std::vector<Ticks>& highlights() const override { return highlights_; }
    [[nodiscard]] bool is_damaged() const override { return damaged_; }
    [[nodiscard]] std::vector<std::string> players() const override {
        std::vector<std::string> names;
        names.reserve(setup_.seats.size());
        for (const auto& seat : setup_.seats) names.push_back(seat.name);
        return names;
    }

    void set_speed(float speed) override { speed_ = std::max(speed, 0.0F); }
    void seek(Ticks time) override {
        jump_to(std::clamp(time, no_ticks, length_));
        cut();
    }
    void look_through(std::optional<Seat> eyes) override {
        eyes_ = eyes && *eyes < setup_.seats.size() ? eyes : std::nullopt;
        cut();
    }

private:
    using Frame = typename G::Film::Frame;
    using Traces = TraceSheet<typename G::Film::Trace>;
    using Projector = typename G::Film::Projector;
    using Bounds = typename G::Wire::Bounds;

    [[nodiscard]] Ticks now() const { return Ticks(floor_to_int(time_)); }

    void end_early(Ticks time) {
        length_ = std::min(length_, time);
        damaged_ = true;
    }

    void read_traces() {
        for (const ReplayBlock& block : reel_.file().blocks) {
            try {
                reel_.each_trace_sheet(block, [&](const Sheet& sheet) {
                    projector_.add(unflattened<Traces>(sheet, Bounds{setup_}).traces);
                });
            } catch (const Error&) {
                end_early(block.from);
                return;
            }
        }
    }

    std::optional<Frame> read_frame() {
        const auto sheet = reel_.next_frame();
        if (!sheet) return std::nullopt;
        auto frame = unflattened<Frame>(*sheet, Bounds{setup_});
        if (!projector_.allows(frame)) throw Error("the data holds a match that can't be");
        return frame;
    }

    // The frame after `earlier_`. Where there is no good one, the replay ends.
    std::optional<Frame> read_later() {
        if (earlier_.time >= length_) return std::nullopt;
        try {
            auto frame = read_frame();
            if (frame && frame->time > earlier_.time) return frame;
            end_early(earlier_.time);
        } catch (const Error&) {
            end_early(earlier_.time);
        }
        return std::nullopt;
    }

    // A bad keyframe ends the replay before it. The first is known to be good.
    void jump_to(Ticks time) {
        for (Ticks from = time;; from = length_) {
            const Ticks keyframe = reel_.wind_to(from);
            try {
                earlier_ = read_frame().value();
                if (earlier_.time == keyframe) break;
                end_early(keyframe - one_tick);
            } catch (const Error&) {
                end_early(keyframe - one_tick);
            }
        }
        later_ = read_later();
        time_ = static_cast<float>(time.count());
        play_to(time_);
    }

    // Gives the events on the way.
    std::vector<typename G::Event> play_to(float time) {
        std::vector<typename G::Event> events;
        const Ticks from = now();
        time_ = std::min(time, static_cast<float>(length_.count()));
        while (later_) {
            Projector::add_events(events, *later_, from, now(), eyes_);
            if (later_->time > now()) break;
            earlier_ = std::move(*later_);
            later_ = read_later();
        }
        time_ = std::min(time_, static_cast<float>(length_.count()));
        return events;
    }

    void project(const Input& input) {
        const Frame& later = later_ ? *later_ : earlier_;
        view_ = eyes_ ? projector_.view_of(*eyes_, earlier_, later, time_)
                      : projector_.overview(input, earlier_, later, time_);
    }

    void cut() {
        ++cuts_;
        project({});
    }

    typename G::Setup setup_;
    Reel reel_;
    Projector projector_;
    Frame earlier_; // the frames on either side of the time
    std::optional<Frame> later_;
    View view_;
    std::vector<Ticks> highlights_;
    Ticks length_;
    float time_ = 0; // in ticks
    float speed_ = 1;
    std::optional<Seat> eyes_;
    unsigned cuts_ = 0;
    bool damaged_;
};

} // namespace gloam

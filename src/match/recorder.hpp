#pragma once

#include "match/match.hpp"
#include "match/replay_file.hpp"

namespace gloam {

// Some of a game's Traces, as one Sheet.
template <class Trace> struct TraceSheet {
    std::vector<Trace> traces;

    static void fields(auto& self, auto& field) { field("traces", self.traces); }
};

template <class G> ReplayHeader replay_header(Tree charter, std::uint64_t seed) {
    return {std::string(G::name), seed, std::move(charter), layout_of<typename G::Film::Frame>(),
            layout_of<TraceSheet<typename G::Film::Trace>>()};
}

// Makes the replay of one match.
template <class G> class Recorder {
public:
    // The Setup must outlive it.
    Recorder(const typename G::Setup& setup, std::uint64_t seed)
        : filmer_(setup), views_(setup.seats.size()),
          writer_(
              std::make_shared<ReplayWriter>(replay_header<G>(G::Wire::charter_of(setup), seed))) {}

    // Call once at the start, and after every advance.
    void take(const Match<G>& match) {
        if (writer_->is_closed()) return;
        const bool is_last = match.outcome() || match.length() >= longest_replay;
        const bool is_due = is_last || match.length() >= next_frame_ ||
                            G::Film::Filmer::need_a_frame(match.events());
        if (!is_due && match.events().empty()) return;
        for (std::size_t seat = 0; seat < views_.size(); ++seat)
            views_[seat] = &match.view(Seat(seat));
        filmer_.note(match.length(), match.events(), views_);
        if (is_due) add_frame(match);
        if (is_last) writer_->close();
    }

    // The file, of all that has been taken so far.
    [[nodiscard]] std::string finish() const { return writer_->bytes(); }
    [[nodiscard]] std::shared_ptr<ReplayWriter> writer() const { return writer_; }

private:
    using Trace = typename G::Film::Trace;

    static constexpr Ticks between_frames{4};

    void add_frame(const Match<G>& match) {
        const typename G::View all = G::oversee(match.state(), {});
        const std::vector<Trace> traces = filmer_.new_traces(all);
        for (std::span<const Trace> rest = traces; !rest.empty();) {
            const auto some = rest.first(std::min(rest.size(), most_rows));
            writer_->add_traces(flattened(TraceSheet<Trace>{{some.begin(), some.end()}}));
            rest = rest.subspan(some.size());
        }
        flatten(filmer_.frame(all, views_), sheet_);
        writer_->add_frame(match.length(), sheet_);
        next_frame_ = match.length() + between_frames;
    }

    typename G::Film::Filmer filmer_;
    std::vector<const typename G::View*> views_; // by seat
    std::shared_ptr<ReplayWriter> writer_;
    Sheet sheet_;
    Ticks next_frame_{};
};

} // namespace gloam

#pragma once

#include "core/compress.hpp"
#include "match/match.hpp"
#include "match/recorder.hpp"
#include "net/inputs.hpp"
#include "net/online_game.hpp"

namespace gloam {

template <Online G> class Hosting : public HostedMatch {
public:
    Hosting(MatchOptions options, std::uint64_t secret_seed)
        : setup_(G::prepare(options)), options_(seeded(std::move(options), secret_seed)),
          match_(setup_, options_), recorder_(setup_, secret_seed),
          charter_(packed_charter(setup_)), inputs_(options_.people.size()) {
        recorder_.take(match_);
    }

    [[nodiscard]] const std::string& charter() const override { return charter_; }
    [[nodiscard]] std::size_t seats() const override { return setup_.seats.size(); }

    void attach(std::size_t viewer, unsigned epoch) override {
        viewers_.erase(viewer);
        viewers_.try_emplace(viewer, epoch);
        if (viewer < seats()) match_.dismiss_bot(Seat(viewer));
    }

    void detach(std::size_t viewer, bool for_good) override {
        viewers_.erase(viewer);
        if (viewer >= seats()) return;
        if (for_good) {
            match_.dismiss_bot(Seat(viewer));
            inputs_.at(viewer) = G::Wire::leaving();
        } else {
            match_.seat_bot(Seat(viewer), options_.skill_in(viewer));
        }
    }

    void take_inputs(std::size_t viewer, std::string_view body) override {
        const auto packet = InputPacket<typename G::Input>::read(body);
        Viewer& from = viewers_.at(viewer);
        if (packet.epoch != from.epoch) return;
        if (from.writer.is_hopeless()) throw Error("it fell too far behind");
        from.writer.take(packet.receipt);
        from.queue.take(packet);
    }

    void tick() override {
        if (report()) return;
        for (auto& [viewer, each] : viewers_) {
            if (viewer < seats()) play_seat(Seat(viewer), each.queue);
        }
        match_.advance(inputs_);
        recorder_.take(match_);
        overview_.reset();
        for (auto& [viewer, each] : viewers_) each.writer.take(view_of(viewer));
    }

    std::string snapshot(std::size_t viewer) override {
        Viewer& to = viewers_.at(viewer);
        if (to.writer.has_told_all()) return {};
        return to.writer.write(view_of(viewer), to.queue.answered());
    }

    [[nodiscard]] bool sees_all(std::size_t viewer) const override {
        return G::Wire::sees_all(view_of(viewer));
    }

    [[nodiscard]] std::optional<MatchReport> report() const override {
        if (!match_.outcome()) return std::nullopt;
        return MatchReport{options_.seed, match_.length(), *match_.outcome()};
    }

    const std::string& replay() override {
        if (replay_.empty()) replay_ = recorder_.finish();
        return replay_;
    }

private:
    struct Viewer {
        explicit Viewer(unsigned own_epoch) : epoch(own_epoch), writer(own_epoch) {}

        unsigned epoch;
        SnapshotWriter<G> writer;
        InputQueue<G> queue;
    };

    static std::string packed_charter(const typename G::Setup& setup) {
        const std::string text = to_json(G::Wire::charter_of(setup));
        if (text.size() > largest_charter) {
            throw Error("the map is too large to play online, where the limit is {} MiB",
                        largest_charter / mebibyte);
        }
        return compressed(text);
    }

    static MatchOptions seeded(MatchOptions options, std::uint64_t seed) {
        options.seed = seed;
        return options;
    }

    // A bot stands in while a client stalls, until its next input comes.
    void play_seat(Seat seat, InputQueue<G>& queue) {
        constexpr Ticks stalled = ticks(Seconds{2});
        inputs_.at(seat) = queue.next();
        if (queue.starved() == stalled) match_.seat_bot(seat, options_.skill_in(seat));
        if (queue.starved() == no_ticks) match_.dismiss_bot(seat);
    }

    const typename G::View& view_of(std::size_t viewer) const {
        if (viewer < seats()) return match_.view(Seat(viewer));
        if (!overview_) overview_ = G::oversee(match_.state(), match_.events());
        return *overview_;
    }

    typename G::Setup setup_;
    MatchOptions options_;
    Match<G> match_;
    Recorder<G> recorder_;
    std::string charter_;
    std::string replay_;
    std::vector<typename G::Input> inputs_; // of the people's seats
    std::map<std::size_t, Viewer> viewers_;
    mutable std::optional<typename G::View> overview_;
};

} // namespace gloam

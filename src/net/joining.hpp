#pragma once

#include "core/compress.hpp"
#include "net/inputs.hpp"
#include "net/online_game.hpp"
#include "net/secrets.hpp"

namespace gloam {

// One person's match at a client. Each tick gives a View in which she is ahead of the newest
// snapshot. What isn't foreseen is a little behind it, so that both move smoothly.
template <Online G> class Joining {
public:
    using Setup = typename G::Setup;
    using Input = typename G::Input;
    using View = typename G::View;

    Joining(Setup setup, unsigned epoch, bool autopilot)
        : setup_(std::move(setup)), epoch_(epoch), reader_(setup_, epoch), predictor_(setup_),
          hearer_(setup_) {
        set_autopilot(autopilot);
    }

    void set_autopilot(bool on) {
        if (!on) autopilot_.reset();
        if (on && !autopilot_) autopilot_.emplace(setup_, "normal", Random(unguessable_seed()));
    }

    static Setup setup_in(std::string_view charter) {
        const Tree tree = parse_json(decompressed(charter, largest_charter));
        return G::Wire::setup_from(Reading(tree, "the match"));
    }

    void take_snapshot(std::string_view body) {
        constexpr std::size_t most_views = 64;
        constexpr std::size_t most_news = 100000;
        auto snapshot = reader_.read(body);
        if (!snapshot) return;
        ++unacknowledged_;
        news_.insert(news_.end(), snapshot->news.begin(), snapshot->news.end());
        if (news_.size() > most_news) throw Error("there is too much news");
        const auto unanswered = static_cast<std::size_t>(std::max(0, count_ - snapshot->answered));
        sent_.erase(sent_.begin(), sent_.end() - std::min(unanswered, sent_.size()));
        predictor_.correct(snapshot->view, sent_);

        const bool is_first = views_.empty();
        while (!views_.empty() && views_.back().time >= snapshot->view.time) views_.pop_back();
        views_.push_back(std::move(snapshot->view));
        if (views_.size() > most_views) views_.pop_front();
        if (is_first) show();
    }

    // Snapshots are acknowledged even while nothing ticks, as when a screen is loading.
    std::string inputs_to_send() {
        if (count_ - count_when_sent_ < 2 && unacknowledged_ < 4) return {};
        count_when_sent_ = count_;
        unacknowledged_ = 0;
        const auto repeated = std::min(sent_.size(), InputPacket<Input>::most_inputs);
        return InputPacket<Input>{
            epoch_, reader_.receipt(), count_, {sent_.end() - repeated, sent_.end()}}
            .written();
    }

    [[nodiscard]] bool has_begun() const { return !views_.empty(); }

    void tick(Input input) {
        constexpr std::size_t most_unanswered = 60;
        if (!has_begun() || shown_.outcome) return;
        if (autopilot_) input = autopilot_->think(shown_);
        if constexpr (Rewinding<Input>) input.seen = shown_.time;
        // She predicts from the very numbers that the server will get.
        input = unflattened<Input>(flattened(input));
        ++count_;
        sent_.push_back(input);
        if (sent_.size() > most_unanswered) sent_.erase(sent_.begin());
        predictor_.advance(input);
        ++clock_;
        show();
    }

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const View& view() const { return shown_; }

private:
    static float time_of(const View& view) { return static_cast<float>(view.time.count()); }

    // The clock keeps far enough behind the snapshots to ride out a lost one, by running a little
    // fast or slow. It leaps only after a stall.
    void steer_clock() {
        constexpr auto interval = static_cast<float>(G::Wire::between_snapshots.count());
        constexpr float behind = 2 * interval;
        constexpr float lost = 20;
        constexpr float furthest_guess = interval;
        const float newest = time_of(views_.back());
        const float error = newest - behind - clock_;
        if (error > lost) clock_ += error;
        if (!views_.back().outcome) clock_ += std::clamp(error * 0.03F, -0.1F, 0.1F);
        clock_ = std::clamp(clock_, time_of(views_.front()), newest + furthest_guess);
    }

    void show() {
        steer_clock();
        while (views_.size() > 2 && time_of(views_[1]) <= clock_) views_.pop_front();
        const View& newest = views_.back();
        if (newest.outcome && clock_ >= time_of(newest)) {
            shown_ = newest;
        } else {
            shown_ =
                G::Wire::blended(views_.front(), views_.size() > 1 ? views_[1] : newest, clock_);
        }
        const Ticks heard_until = predictor_.foresees_all() ? newest.time : shown_.time;
        for (; !news_.empty() && news_.front().when <= heard_until; news_.pop_front())
            hearer_.hear(news_.front().news);
        hearer_.fill(shown_);
        predictor_.show(shown_);
    }

    Setup setup_;
    unsigned epoch_;
    SnapshotReader<G> reader_;
    typename G::Wire::Predictor predictor_;
    typename G::Wire::Hearer hearer_;
    std::optional<typename G::Bot> autopilot_;

    std::deque<View> views_;
    std::deque<Dated<typename G::Wire::News>> news_;
    float clock_ = 0; // the tick that the others are shown at
    View shown_;

    std::vector<Input> sent_; // and not yet answered
    int count_ = 0;
    int count_when_sent_ = 0;
    int unacknowledged_ = 0;
};

} // namespace gloam

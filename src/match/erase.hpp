#pragma once

// The one place where a game's types are erased.

#include "match/any_game.hpp"
#include "match/recorder.hpp"
#include "match/replay_session.hpp"

namespace gloam {

template <Game G>
class LocalSession : public Session<typename G::Setup, typename G::Input, typename G::View> {
public:
    explicit LocalSession(const MatchOptions& options)
        : people_(options.people.size()), setup_(G::prepare(options)), match_(setup_, options) {
        if constexpr (Recordable<G>) recorder_.emplace(setup_, options.seed).take(match_);
    }
    LocalSession(const LocalSession&) = delete;
    LocalSession& operator=(const LocalSession&) = delete;

    [[nodiscard]] bool is_over() const override { return match_.outcome().has_value(); }
    [[nodiscard]] std::size_t people() const override { return people_; }
    [[nodiscard]] const typename G::Setup& setup() const override { return setup_; }
    void advance(std::span<const typename G::Input> inputs) override {
        match_.advance(inputs);
        if constexpr (Recordable<G>) recorder_->take(match_);
    }
    [[nodiscard]] typename G::View view(std::size_t person) const override {
        return match_.view(Seat(person));
    }
    void take_control() override {
        for (std::size_t seat = 0; seat < people_; ++seat) match_.dismiss_bot(Seat(seat));
    }

    void set_stand_in(std::size_t person, bool stands_in) override {
        match_.dismiss_bot(Seat(person));
        if (stands_in) match_.seat_bot(Seat(person), "normal");
    }
    [[nodiscard]] std::string replay() override {
        const auto writer = recording();
        return writer ? writer->bytes() : std::string();
    }
    [[nodiscard]] std::shared_ptr<ReplayWriter> recording() const override {
        if constexpr (Recordable<G>) return recorder_->writer();
        return {};
    }
    static void carry_over(AnySession& fresh, const AnySession& before) requires HasMaps<G> {
        const auto* const old = dynamic_cast<const LocalSession*>(&before);
        if (old != nullptr) dynamic_cast<LocalSession&>(fresh).match_.carry_over(old->match_);
    }

private:
    std::size_t people_;
    typename G::Setup setup_;
    Match<G> match_;
    std::conditional_t<Recordable<G>, std::optional<Recorder<G>>, std::monostate> recorder_;
};

template <Game G>
MatchReport play_with_bots(const typename G::Setup& setup, const MatchOptions& options,
                           bool with_events) {
    MatchReport report{.seed = options.seed, .events = with_events ? Tree::list() : Tree()};
    Match<G> match(setup, options);
    typename G::Auditor auditor(setup);
    while (!match.outcome() && match.length() < G::longest_match) {
        match.advance();
        auditor.watch(match.state(), match.inputs(), match.events());
        if (!with_events) continue;
        for (const auto& event : match.events()) {
            auto entry = G::report(setup, event);
            if (!entry) continue;
            const Tree when{.value = reported_seconds(match.length()), .key = "t"};
            entry->children.insert(entry->children.begin(), when);
            report.events.children.push_back(std::move(*entry));
        }
    }
    report.length = match.length();
    report.outcome = match.outcome().value_or(Outcome());
    report.tally = auditor.tally();
    return report;
}

template <Game G>
std::string record_with_bots(const typename G::Setup& setup, const MatchOptions& options) {
    Match<G> match(setup, options);
    Recorder<G> recorder(setup, options.seed);
    recorder.take(match);
    while (!match.outcome() && match.length() < G::longest_match) {
        match.advance();
        recorder.take(match);
    }
    return recorder.finish();
}

template <Game G> Simulation simulation_of(const MatchOptions& options) {
    // All of a batch share one Setup, so it must not depend on which seed comes first.
    MatchOptions unseeded = options;
    unseeded.seed = 0;
    const auto setup = std::make_shared<const typename G::Setup>(G::prepare(unseeded));
    const auto with_seed = [options](std::uint64_t seed) {
        MatchOptions seeded = options;
        seeded.seed = seed;
        return seeded;
    };
    const auto play = [=](std::uint64_t seed, bool with_events) {
        return play_with_bots<G>(*setup, with_seed(seed), with_events);
    };
    Simulation simulation{setup->seats.size(), G::measures(*setup), play};
    if constexpr (Recordable<G>) {
        simulation.record = [=](std::uint64_t seed) {
            return record_with_bots<G>(*setup, with_seed(seed));
        };
    }
    return simulation;
}

template <Game G> std::unique_ptr<AnySession> open_local(const MatchOptions& options) {
    return std::make_unique<LocalSession<G>>(options);
}

template <Game G> std::unique_ptr<AnySession> open_replay(ReplayFile file) {
    auto setup = G::Wire::setup_from(Reading(file.header.charter, "its match"));
    return std::make_unique<ReplaySession<G>>(std::move(setup), std::move(file));
}

template <Game G> constexpr AnyGame erased() {
    AnyGame game{G::name, G::rules_text, G::choices, open_local<G>, simulation_of<G>};
    if constexpr (Recordable<G>) game.watch = open_replay<G>;
    if constexpr (HasMaps<G>) {
        game.maps = MapTools{G::starter_map, G::check_map, LocalSession<G>::carry_over};
    }
    if constexpr (requires { G::tutorial; }) game.tutorial = G::tutorial;
    return game;
}

} // namespace gloam

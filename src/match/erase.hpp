#pragma once

// The one place where a game's types are erased.

#include "match/any_game.hpp"
#include "match/replay_session.hpp"
#include "match/solo_session.hpp"

namespace gloam {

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
    report.is_solo = Saveable<G>;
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
    if constexpr (Saveable<G>) {
        return std::make_unique<SoloSession<G>>(options);
    } else {
        return std::make_unique<LocalSession<G>>(options);
    }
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
    if constexpr (Saveable<G>) game.solo = SoloTools{G::Saving::format, SoloSession<G>::resume};
    if constexpr (requires { G::tutorial; }) game.tutorial = G::tutorial;
    return game;
}

} // namespace gloam

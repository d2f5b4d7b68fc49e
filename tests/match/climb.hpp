#pragma once

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "match/erase.hpp"

namespace gloam {

// The least solo game. She climbs a tower, a step or two a tick, and is saved on each landing.
struct Climb {
    static constexpr int flight = 10;

    struct Setup {
        int height = 0;
        std::array<std::string, 1> seats{};

        static void fields(auto& self, auto& field) { field("height", self.height); }
    };
    struct State {
        int steps = 0;
        int left = 0;
        Random random;

        static void fields(auto& self, auto& field) {
            field("steps", self.steps, Range{0, 1000});
            field("left", self.left);
            field("random", self.random);
        }
    };
    using Input = int; // steps that she slips back
    using View = int;
    using Event = int; // she has reached that landing

    struct Bot {
        Bot(const Setup& /*setup*/, const std::string& /*skill*/, Random /*stream*/) {}
        static Input think(View /*view*/) { return 0; }
    };
    struct Auditor {
        explicit Auditor(const Setup& /*setup*/) {}
        static void watch(const auto&... /*all*/) {}
        static Tally tally() { return {{"towers", 1}}; }
    };

    struct Saving {
        static constexpr int format = 2; // the first called its steps "stairs"
        static void migrate(SaveFile& save) {
            for (Tree& field : save.state.children) {
                if (field.key == "stairs") field.key = "steps";
            }
        }
        static Tree charter_of(const Setup& setup) { return encode(setup); }
        static Setup setup_from(const Reading& charter) {
            Setup setup;
            decode(charter, setup);
            return setup;
        }
        static Lexicon lexicon(const Setup& /*setup*/) { return {}; }
        static void check(const Setup& setup, const State& state) {
            if (state.steps + state.left != setup.height) throw Error("she is off the tower");
        }
        static SaveCue cue(const State& state, std::span<const Event> events) {
            if (state.left <= 0) return SaveCue::spent;
            return events.empty() ? SaveCue::none : SaveCue::save;
        }
        static std::vector<Record> records(const Setup& setup, const State& state,
                                           std::span<const Event> /*events*/) {
            if (state.left > 0) return {};
            return {{"Towers", {static_cast<double>(setup.height)}}};
        }
        static bool may_save(const State& state) { return state.steps > 0; }
        static std::string summary(const Setup& /*setup*/, const State& state) {
            return fmt::format("Landing {}", state.steps / flight);
        }
    };

    static constexpr std::string_view name = "climb";
    static constexpr Ticks longest_match{120};

    static Setup prepare(const MatchOptions& options) {
        return {parse_number<int>(options.rules).value_or(50)};
    }
    static State start(const Setup& setup, std::uint64_t seed) {
        return {0, setup.height, Random(seed)};
    }
    static std::vector<Event> step(const Setup& /*setup*/, State& state,
                                   std::span<const Input> inputs) {
        const int before = state.steps / flight;
        const int stride = 1 + static_cast<int>(state.random.below(2)) - inputs.front();
        state.steps += stride;
        state.left -= stride;
        if (state.steps / flight == before) return {};
        return {state.steps / flight};
    }
    static View observe(const Setup& /*setup*/, const State& state,
                        std::span<const Event> /*events*/, Seat /*seat*/) {
        return state.steps;
    }
    static std::optional<Outcome> outcome(const State& state) {
        return state.left > 0 ? std::nullopt : std::optional(Outcome{Result::won});
    }

    static std::vector<Choice> choices(const Picks& /*picks*/) { return {}; }
    static std::string rules_text() { return {}; }
    static std::vector<Measure> measures(const Setup& /*setup*/) {
        return {{"Towers", Measure::Kind::each_match, "towers"}};
    }
    static std::optional<Tree> report(const Setup& /*setup*/, Event /*landing*/) { return {}; }
};

} // namespace gloam

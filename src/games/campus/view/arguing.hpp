#pragma once

#include "games/campus/view/dialogue.hpp"
#include "games/campus/view/progress.hpp"

namespace gloam::campus {

// What she may do with a turn. An Input's `choice` is one of these.
enum class Ploy : std::uint8_t { first, second, third, fourth, silence, first_aid, escape };

constexpr auto names_of(Ploy /*unused*/) {
    return std::to_array<std::string_view>(
        {"first", "second", "third", "fourth", "silence", "first_aid", "escape"});
}

constexpr bool is_answer(Ploy ploy) { return ploy <= Ploy::fourth; }

// The chance that he believes an answer, by its parts, in percent.
struct Odds {
    float plausibility = 0;
    float charisma = 0;
    float honesty = 0;

    [[nodiscard]] float sum() const {
        return std::clamp(plausibility + charisma + honesty, 0.0F, 100.0F);
    }

    static void fields(auto& self, auto& field) {
        field("plausibility", self.plausibility, Range{0, 100});
        field("charisma", self.charisma, Range{0, 100});
        field("honesty", self.honesty, Range{-100, 100});
    }
};

Odds odds_of(const Answer& answer, const Rules& rules, const Progress& progress);

// What came of a turn. It stands until she goes on, with any `choice`.
struct Verdict {
    Ploy ploy = Ploy::silence;
    Odds odds{};
    bool is_believed = false;
    int suspicion = 0; // the changes
    int composure = 0;

    static void fields(auto& self, auto& field) {
        field("ploy", self.ploy);
        field("odds", self.odds);
        field("is_believed", self.is_believed);
        field("suspicion", self.suspicion, Range{-99, 0});
        field("composure", self.composure, Range{-99, 99});
    }
};

struct Arguing {
    static constexpr std::string_view name = "arguing";

    std::size_t officer = 0;
    Persona persona = Persona::pruitt;
    Difficulty difficulty = Difficulty::easy;
    int composure = 0;
    int suspicion = 0;
    int turn = 0;
    std::size_t question = 0;                         // in the list for his difficulty
    std::array<std::size_t, answers_shown> answers{}; // of that question, as they are offered
    std::optional<Verdict> verdict{};

    [[nodiscard]] const Question& asked(const Dialogue& dialogue) const {
        return dialogue[difficulty][question];
    }
    [[nodiscard]] const Answer& offered(const Dialogue& dialogue, Ploy ploy) const {
        return asked(dialogue).answers[answers.at(static_cast<std::size_t>(ploy))];
    }

    static void fields(auto& self, auto& field) {
        field("officer", self.officer);
        field("persona", self.persona);
        field("difficulty", self.difficulty);
        field("composure", self.composure, Range{0, 99});
        field("suspicion", self.suspicion, Range{0, 99});
        field("turn", self.turn, Range{0, 1e6});
        field("question", self.question);
        field("answers", self.answers);
        field("verdict", self.verdict);
    }
};

// Whether a kit would do her any good now.
bool can_use_first_aid(const Arguing& argument, const Rules& rules, const Bag& bag);

// The tiles that she would start ahead if she ran now.
float lead_on_escaping(const Arguing& argument, const Rules& rules, int earlier_escapes);

} // namespace gloam::campus

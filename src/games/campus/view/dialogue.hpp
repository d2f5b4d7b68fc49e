#pragma once

#include "core/each.hpp"
#include "core/reading.hpp"
#include "games/campus/view/names.hpp"

namespace gloam::campus {

inline constexpr std::size_t answers_shown = 4;

struct Answer {
    std::string text;
    int truthfulness = 0;
    int effectiveness = 0;
    int incrimination = 0;
    int ridiculousness = 0;
    std::string believed{}; // his reply, if it has one of its own
    std::string doubted{};

    static void fields(auto& self, auto& field) {
        field("text", self.text);
        field("truthfulness", self.truthfulness, Range{1, 5});
        field("effectiveness", self.effectiveness, Range{1, 5});
        field("incrimination", self.incrimination, Range{1, 5});
        field("ridiculousness", self.ridiculousness, Range{1, 5});
        field("believed", self.believed);
        field("doubted", self.doubted);
    }
};

struct Question {
    std::string text;
    std::vector<Answer> answers;

    static void fields(auto& self, auto& field) {
        field("text", self.text);
        field("answers", self.answers);
    }
};

// Each refuses, at its line, one that lacks a part or is too long for the screen.
void decode(const Reading& in, Answer& answer, Range range);
void decode(const Reading& in, Question& question, Range range);

using Dialogue = Each<Difficulty, std::vector<Question>>;

const Dialogue& shipped_dialogue();

// The shipped lists, but for those that `in` has.
Dialogue dialogue_from(const Reading& in);

} // namespace gloam::campus

#include "games/campus/view/dialogue.hpp"

#include "core/decode.hpp"
#include "core/names.hpp"

#include <fmt/core.h>

namespace gloam::campus {
namespace {

// In letters: what the page has room for.
constexpr std::size_t longest_question = 120;
constexpr std::size_t longest_answer = 100;
constexpr std::size_t longest_reply = 90;

void make_plain(const Reading& in, std::string_view part, std::string& text, std::size_t most) {
    std::string plain = cleaned(text, most);
    if (plain != cleaned(text, most + 2)) {
        in.fail(fmt::format("has a {} of more than the limit of {} letters", part, most));
    }
    text = std::move(plain);
}

} // namespace

void decode(const Reading& in, Answer& answer, Range /*range*/) {
    decode_record(in, answer, false);
    each_field(answer, [&]<class T>(std::string_view name, T& value, Range, std::string_view) {
        if constexpr (std::is_same_v<T, int>) {
            if (value == 0) in.fail(fmt::format("lacks {}; give it one from 1 to 5", name));
        }
    });
    make_plain(in, "text", answer.text, longest_answer);
    make_plain(in, "reply", answer.believed, longest_reply);
    make_plain(in, "reply", answer.doubted, longest_reply);
    if (answer.text.empty()) in.fail("lacks text");
}

void decode(const Reading& in, Question& question, Range /*range*/) {
    decode_record(in, question, false);
    make_plain(in, "text", question.text, longest_question);
    if (question.text.empty()) in.fail("lacks text");
    if (question.answers.size() < answers_shown) {
        in.fail(fmt::format("has {} answers; give it at least {}", question.answers.size(),
                            answers_shown));
    }
}

const Dialogue& shipped_dialogue() {
    static const Dialogue shipped = [] {
        Dialogue all;
        for (const std::string_view name : names_of(Difficulty())) {
            all =
                load_toml(data_path(fmt::format("campus/dialogue/{}.toml", name)), std::move(all));
        }
        return all;
    }();
    return shipped;
}

Dialogue dialogue_from(const Reading& in) {
    Dialogue dialogue = shipped_dialogue();
    decode(in, dialogue);
    for (const Reading& list : in.table()) {
        if (list.list().empty()) list.fail("has no questions; give it one, or leave it out");
    }
    return dialogue;
}

} // namespace gloam::campus

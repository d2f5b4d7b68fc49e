#pragma once

#include "net/messages.hpp"
#include "ui/text_field.hpp"

#include <deque>

namespace gloam {

// What has been said in a room, and the line that she is typing.
class ChatBox {
public:
    void add(Chat line);

    [[nodiscard]] bool is_typing() const { return typing_; }
    void begin_typing() { typing_ = true; }

    // While she types, this takes the frame's keys, and gives her line when she sends it.
    std::optional<Chat> take_typing(Stage& stage);

    // All that fits, with the line to type on at the bottom.
    void draw_in(Stage& stage, const Rect& area) const;

    // Only the latest lines, which fade, at the lower left of the screen.
    void draw_over_match(Stage& stage) const;

private:
    struct Line {
        Chat chat;
        std::chrono::steady_clock::time_point came;
    };

    void draw_lines(Stage& stage, const Rect& area, bool fading) const;
    void draw_draft(Stage& stage, const Rect& area) const;

    std::deque<Line> lines_; // the latest first
    TextField draft_{.most_letters = longest_chat};
    bool typing_ = false;
};

} // namespace gloam

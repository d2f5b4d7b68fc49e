#pragma once

#include "match/options.hpp"
#include "ui/text_field.hpp"

namespace gloam {

// A button; with a value, a choice to step through; or with a field, a line to type on.
struct MenuRow {
    std::string title;
    std::optional<std::string> value{};
    TextField* field = nullptr;
    bool read_only = false; // the cursor passes over it; a menu needs one row that isn't
};

// The row for a choice, and the value that is `step` options on from the one picked.
MenuRow row_of(const Choice& choice, const Picks& picks);
std::string stepped(const Choice& choice, const Picks& picks, int step);

struct MenuLayout {
    Vec2 first{}; // the centre of the first row
    Vec2 size{300, 48};
    Vec2 pitch{0, 56}; // sideways, it makes a row of buttons
};

// The directions that a menu is asked to go in. One that was pressed in it repeats while it is
// held.
class Steering {
public:
    // Call once a frame. Each way is -1, 0 or 1; right and down are 1.
    Cell read(const Stage& stage);

private:
    bool repeats(const Stage& stage, const Action& action);

    const Action* repeating_ = nullptr;
    Seconds until_repeat_{};
};

// A list worked by mouse, keys or pad. It remembers only where its cursor is.
class Menu {
public:
    struct Answer {
        std::size_t row = 0;
        int step = 0; // for a choice: back one, or on one
    };

    explicit Menu(std::size_t focus = 0) : focus_(focus) {}

    [[nodiscard]] std::size_t focus() const { return focus_; }

    // Takes this frame's input and draws the menu. A press that it answers is spent.
    std::optional<Answer> show(Stage& stage, std::span<const MenuRow> rows,
                               const MenuLayout& layout);

private:
    std::optional<Answer> take_mouse(Stage& stage, std::span<const MenuRow> rows,
                                     const MenuLayout& layout);
    std::optional<Answer> take_keys(Stage& stage, std::span<const MenuRow> rows,
                                    const MenuLayout& layout);
    void move_focus(Stage& stage, std::size_t row);

    std::size_t focus_;
    Seconds time_{};
    Steering steering_;
};

// Whether the player asks to go on, or back, in this frame. Each answers with its sound.
bool accepted(Stage& stage);
bool backed_out(Stage& stage);

} // namespace gloam

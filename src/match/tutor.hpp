#pragma once

// A tutorial as screens and menus know it, whatever its game.

#include "core/geometry.hpp"
#include "core/id.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gloam {

// What a pupil is told at one moment, beside her View.
struct Lesson {
    // A control to show, by the title of its row on the game's controls card.
    struct Control {
        std::string row;
        std::string text;

        static void fields(auto& self, auto& field) {
            field("row", self.row);
            field("text", self.text);
        }
    };

    // A place in the world to go to or aim at.
    struct Marker {
        Vec2 at{};
        float radius = 1;
        float height = 0;       // of what stands there
        bool is_target = false; // she needn't go there
    };

    // The tell of a moment that she must catch. It has come when `nearness` reaches 1.
    struct Cue {
        Vec2 at{};
        float nearness = 0;
    };

    std::size_t index = 0; // in the syllabus
    Seat teacher;
    std::string task; // names the words, for a scripted pupil
    std::string words;
    std::string hint; // after a slip
    std::vector<Control> controls;
    std::optional<Marker> marker;
    std::optional<Cue> cue;
    float progress = 0;
    bool passed = false;

    // Counts over the whole tutorial, so that a screen can answer each one.
    int successes = 0;
    int slips = 0;
};

struct Syllabus {
    struct Entry {
        std::string title;
        std::string icon;
        std::string moral; // all of it in a line
        bool passed = false;
    };

    std::vector<Entry> lessons;
    std::string farewell;
};

class Tutor {
public:
    virtual ~Tutor() = default;

    [[nodiscard]] virtual const Lesson& lesson() const = 0;
    [[nodiscard]] virtual const Syllabus& syllabus() const = 0;

    // Goes on to the next lesson at the next tick.
    virtual void skip() = 0;
};

} // namespace gloam

#pragma once

#include "games/possess/screen/shot.hpp"

namespace gloam::possess {

// What blows leave behind them for a while: slashes in the air, scars on the floor, and numbers.
class Traces {
public:
    // A crescent through a cone, a streak down a line, or a ripple out to a circle's rim.
    void slash(const Area& area, Rgb colour, bool backhand = false);
    void ripple(Vec2 at, float radius, Rgb colour);

    // `art` is of art/effects, and must outlive it.
    void scar(std::string_view art, Vec2 at, float size);

    // Amounts that come quickly for one body add up in one number.
    void count(Tag body, Vec2 at, float amount, Rgb colour, bool is_gain = false);

    void pass_time(Seconds elapsed);

    void draw_scars(const Shot& shot) const;
    void draw_slashes(const Shot& shot) const;

    // The canvas must be in the screen's units.
    void draw_numbers(Stage& stage, const Projection& projection) const;

private:
    struct Slash {
        Area area;
        Rgb colour{};
        bool backhand = false;
        float life = 1;
        float age = 0;
    };
    struct Scar {
        std::string_view art;
        Vec2 at{};
        float size = 1;
        float age = 0;
    };
    struct Number {
        Tag body = 0;
        Vec2 at{};
        float amount = 0;
        Rgb colour{};
        bool is_gain = false;
        float age = 0;
    };

    std::vector<Slash> slashes_;
    std::vector<Scar> scars_;
    std::vector<Number> numbers_;
};

} // namespace gloam::possess

#pragma once

#include "games/squad/screen/deck/cast.hpp"
#include "games/squad/screen/deck/lens.hpp"
#include "games/squad/view/view.hpp"

namespace gloam::squad {

// All that moves between turns. It only follows the Views, so that nobody ever waits for it.
class Stirs {
public:
    struct Body {
        std::size_t deck = 0;
        Vec2 at{};
        Vec2 goal{};
        Vec2 lunge{};
        float flash = 0;
        bool faces_left = false;

        [[nodiscard]] Stance stance(const Lens& lens, float time) const;
    };

    void take(const View& view);
    void pass_time(Seconds elapsed);

    [[nodiscard]] const Body& hero(std::size_t index) const { return heroes_.at(index); }
    [[nodiscard]] const Body& foe(int id) const { return foes_.at(id); }
    [[nodiscard]] float shake() const { return shake_; }

    // Shots, blasts, numbers and sounds. The canvas is drawing on the screen.
    void draw(Stage& stage, const Lens& lens, std::size_t deck) const;

private:
    struct Flourish {
        Event event;
        float age = 0;
    };

    void follow(const View& view, const Event& event);
    Body* body_at(const View& view, std::size_t deck, Cell at);

    std::vector<Body> heroes_;
    std::map<int, Body> foes_;
    std::vector<Flourish> flourishes_;
    float shake_ = 0;
};

} // namespace gloam::squad

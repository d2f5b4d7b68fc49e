#pragma once

#include "games/curse/view/view.hpp"
#include "stage/stage.hpp"

namespace gloam::curse {

// What the game says in words: who has died, where she is, why an action was refused, and the
// great moments of the curse coming and going.
class Notices {
public:
    // `foot` is how much of the screen's foot to keep clear.
    explicit Notices(const Setup& setup, float foot = 0) : setup_(&setup), lift_(0, -foot) {}

    void take(const View& view);
    void advance(Seconds elapsed);
    void draw(Stage& stage) const;

private:
    struct Notice {
        std::string text;
        std::string detail{};
        Seconds age{};
    };
    enum class Mood { dread, relief };

    void take_deed(const Deed& deed, const Self& self);
    void draw_deaths(Stage& stage) const;
    void draw_area(Stage& stage) const;
    void draw_headline(Stage& stage) const;

    const Setup* setup_;
    Vec2 lift_;
    std::vector<Notice> deaths_;
    Notice area_;
    Notice refusal_;
    Notice headline_;
    Mood mood_ = Mood::relief;
    bool match_over_ = false;
};

} // namespace gloam::curse

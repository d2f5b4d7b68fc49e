#pragma once

#include "games/hover/screen/hud_style.hpp"

namespace gloam::hover {

// What a hit gained or lost, and why.
struct HitNotice {
    Weapon with = Weapon::rocket;
    bool is_loss = false;
    std::string points;
    std::string what;
    std::string why;
};

// As it is told to that seat, if it concerns her. An onlooker is told of every hit.
std::optional<HitNotice> notice_of(const Setup& setup, const Hit& hit, std::optional<Seat> seat);

// The latest notices, under the clock.
class HitNotices {
public:
    void add(HitNotice notice);
    void advance(Seconds elapsed);

    // They start `below` the top of the frame.
    void draw(Stage& stage, const HudFrame& frame, float below) const;

private:
    struct Shown {
        HitNotice notice;
        Seconds age{};
    };

    std::vector<Shown> shown_; // the newest first
};

} // namespace gloam::hover

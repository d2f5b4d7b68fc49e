#pragma once

#include "games/possess/screen/hud_style.hpp"

namespace gloam::possess {

// Words that come and go: a room's name, its clearing, and what has just befallen her.
class Banners {
public:
    // The Setup must outlive it.
    explicit Banners(const Setup& setup) : setup_(&setup) {}

    void take(const View& view);
    void advance(Seconds elapsed) { shown_for_ += elapsed; }
    void draw(Stage& stage) const;

    void announce_room(const View& view);
    [[nodiscard]] const std::string& title() const { return banner_.title; }

private:
    struct Banner {
        std::string title{};
        std::string under{};
        Rgb colour = theme::gold;
        bool is_grand = false;
    };

    void show(Banner banner);

    const Setup* setup_;
    Banner banner_;
    Seconds shown_for_{};
};

// What the first room asks of her next, if anything.
void draw_teaching(Stage& stage, const Rules& rules, const View& view);

} // namespace gloam::possess

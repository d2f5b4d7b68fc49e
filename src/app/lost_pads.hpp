#pragma once

#include "match/session.hpp"
#include "stage/stage.hpp"

namespace gloam {

// Whose pads are unplugged in a match that several play at this screen.
class LostPads {
public:
    // Call in each frame. Whoever has a pad again gets her seat back.
    void follow(const Stage& stage, AnySession& session);

    // Whether one is missing that the rest have yet to agree to play without.
    [[nodiscard]] bool holds_up_play() const { return missing_ != excused_; }
    [[nodiscard]] bool any() const { return !missing_.empty(); }

    // The rest play on, with bots for the missing.
    void excuse(AnySession& session);

    // Who is missing and how to come back, or who has just come back.
    void draw(Stage& stage, bool paused) const;

private:
    std::vector<std::size_t> missing_;
    std::vector<std::size_t> excused_;
    std::vector<std::size_t> returned_;
    Seconds welcome_left_{};
};

} // namespace gloam

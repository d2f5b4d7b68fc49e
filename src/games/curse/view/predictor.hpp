#pragma once

#include "games/curse/view/view.hpp"

namespace gloam::curse {

// Her own witch, played ahead of the server by the inputs that it has yet to answer. It predicts
// her movement and her swing's animation, never what a blow does.
class Predictor {
public:
    explicit Predictor(const Setup& setup) : setup_(&setup) {}

    // Starts again from the server's word. What that moves her by is shown gradually.
    void correct(const View& newest, std::span<const Input> unanswered);

    void advance(const Input& input);

    // Puts her into a View of the others, who are shown a little in the past.
    void show(View& view);
    static bool foresees_all() { return false; }

private:
    bool play(const Input& input); // whether she begins a swing

    const Setup* setup_;
    std::optional<View> newest_;
    Self self_;
    Vec2 error_{}; // from where she is to where she is shown
    bool swung_ = false;
};

} // namespace gloam::curse

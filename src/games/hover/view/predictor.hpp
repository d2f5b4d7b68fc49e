#pragma once

#include "games/hover/view/view.hpp"

namespace gloam::hover {

// The whole arena, played ahead of the server by the inputs that it has yet to answer.
//
// At these speeds, a craft shown where it last was would be three lengths from where a rocket must
// meet it. So the others are brought ahead too, as if they kept doing what they were, and she aims,
// dodges and collides in the very tick in which the server will judge her. Hits and points are
// never foreseen.
class Predictor {
public:
    // The Setup must outlive it.
    explicit Predictor(const Setup& setup) : setup_(&setup) {}

    // Starts again from the server's word. What that moves a craft by is shown gradually.
    void correct(const View& newest, std::span<const Input> unanswered);

    void advance(const Input& input);

    // Of the View that it is given, only the news is kept. An onlooker's is left as it is.
    void show(View& view);
    [[nodiscard]] bool foresees_all() const { return ahead_.seat.has_value(); }

private:
    // From where a craft is to where it is shown.
    struct Offset {
        Vec2 at{};
        float facing = 0;
    };

    // A deed that has been shown before the server told of it.
    struct Foretold {
        Deed::Kind kind{};
        Seat craft{};
        Ticks when{};
    };

    Events play(const Input& input);
    void foretell(const Deed& deed);
    void reconcile(Events& told, std::span<const Craft> shown);

    const Setup* setup_;
    View ahead_;      // its flames are only those laid since `settled_`
    Ticks settled_{}; // the time of the newest snapshot
    std::array<Offset, most_seats> offsets_{};
    std::vector<Foretold> foretold_;
    Events unshown_;
};

} // namespace gloam::hover

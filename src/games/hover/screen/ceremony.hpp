#pragma once

#include "games/hover/screen/ceremony_script.hpp"
#include "stage/stage.hpp"

namespace gloam::hover {

// The awards, handed out one by one, and then the winner.
class Ceremony {
public:
    Ceremony(const Setup& setup, const View& last);

    // Shows and sounds it as it stands after `time`, and says whether it is over.
    bool show(Stage& stage, const Rect& area, Seconds time);

private:
    const Setup* setup_;
    CeremonyScript script_;
    Seconds heard_until_{};
};

} // namespace gloam::hover

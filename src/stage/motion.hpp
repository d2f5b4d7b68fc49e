#pragma once

// Motions for puppets, as data. A file has a table for each, with a track for each part it moves:
//
//     [nod]
//     head = { pitch = [0, 20, 0], up = [0, -2, 0] }
//
// A track's keys are evenly spaced from the motion's start to its end. The part "all" is the whole
// figure, and a track for a part that a puppet lacks does nothing.

#include "core/files.hpp"
#include "core/named.hpp"

#include <array>

namespace gloam {

// How a part is moved from its rest, in art pixels and degrees. Its children move with it.
struct Bend {
    float ahead = 0; // the way that the figure faces
    float up = 0;
    float aside = 0;  // across the screen
    float pitch = 0;  // leaning the way that the figure faces
    float roll = 0;   // turning on the screen, whichever way that is
    float squash = 0; // shorter and wider; below 0, taller and thinner
    float shrink = 0; // at 1 it is gone
    float aim = 0;    // at 1 its top points the way that the figure faces
    float swing = 0;  // onward from there
    float reach = 0;  // the way that its top then points
};

using Joint = Id<struct JointTag>;
inline constexpr Joint whole_figure{0};
inline constexpr std::size_t most_joints = 24;

using Pose = std::array<Bend, most_joints>;

class Motion {
public:
    struct Track {
        Joint joint;
        float Bend::*channel = nullptr;
        std::vector<float> keys;
    };

    std::vector<Track> tracks;

    // Motions add up, so a figure can limp and strike at once. `phase` runs from 0 to 1.
    void play(Pose& pose, float phase, float weight = 1) const;

    // The same, over and over.
    void loop(Pose& pose, float cycles, float weight = 1) const;
};

class Motions {
public:
    explicit Motions(const Path& file);

    // One that the file lacks is an Error.
    [[nodiscard]] const Motion& operator[](std::string_view name) const;

    // None for a part that no motion moves.
    [[nodiscard]] std::optional<Joint> joint(std::string_view part) const;

private:
    Joint add_joint(const std::string& part);

    Path file_;
    std::vector<std::string> joints_{"all"};
    Named<Motion> motions_;
};

} // namespace gloam

#pragma once

#include "games/possess/view/view.hpp"
#include "stage/camera.hpp"

namespace gloam::possess {

// Follows her through a room, and leans the way that she aims.
class RunCamera {
public:
    // `lean` is at most 1 long. In a new room it is there at once.
    void follow(const Setup& setup, const View& view, Vec2 her, Vec2 lean, Seconds elapsed);

    [[nodiscard]] const Camera& camera() const { return camera_; }

private:
    static constexpr Vec2 frame{26, 14.625F}; // tiles

    Camera camera_{frame};
    std::optional<std::pair<int, int>> room_; // its level and number
};

} // namespace gloam::possess

#include "games/possess/screen/run_camera.hpp"

namespace gloam::possess {

void RunCamera::follow(const Setup& setup, const View& view, Vec2 her, Vec2 lean, Seconds elapsed) {
    constexpr Vec2 farthest_lean{2.2F, 1.5F};
    constexpr Vec2 to_chest{0, -0.6F};
    constexpr float boss_pull = 0.4F;
    constexpr float farthest_pull = 3.2F;
    constexpr Vec2 to_bosses_face{0, -2}; // which the HUD would otherwise often hide
    constexpr Vec2 under_hud{0, 1};       // beyond the walls, so that the HUD hides no floor
    constexpr Seconds catching_up{0.45F};
    Camera goal = camera_;
    goal.centre = her + to_chest + lean * farthest_lean;
    if (const Figure* boss = view.boss())
        goal.centre += limited((boss->at + to_bosses_face - her) * boss_pull, farthest_pull);
    goal.keep_within({-under_hud, Vec2(setup.rooms[view.where.room].size) + under_hud});
    const std::pair room(view.where.level, view.where.number);
    const bool is_new = std::exchange(room_, room) != room;
    camera_.centre =
        is_new ? goal.centre : eased(camera_.centre, goal.centre, elapsed, catching_up);
    camera_.advance(elapsed);
}

} // namespace gloam::possess

#include "games/curse/screen/classroom.hpp"

#include "games/curse/screen/controls.hpp"
#include "games/curse/screen/witch_art.hpp"

namespace gloam::curse {

Classroom::Classroom(const Setup& setup, const Tutor& tutor)
    : setup_(&setup), tutor_(&tutor), banner_(tutor, controls_card()) {}

// The banner lies over her slots until there is something in them.
void Classroom::advance(Seconds elapsed, const Self& pupil) {
    constexpr float clear_of_slots = 118;
    const bool has_item =
        std::ranges::any_of(pupil.items, [](const auto& item) { return item.has_value(); });
    time_ += elapsed;
    banner_.advance(elapsed, has_item ? clear_of_slots : 0);
}

void Classroom::draw(Stage& stage, const WorldPainter& world) const {
    constexpr Vec2 to_chin{0, 16};
    const Lesson& lesson = tutor_->lesson();
    draw_lesson_signs(stage, lesson, world.camera().projection(), world.place_of(world.view().self),
                      time_);
    banner_.draw(stage, [&](Vec2 at) {
        draw_icon(stage, "curse/art/hud/medal", at, 1.15F);
        stage.glow(at, Vec2(52), faded(rgb(0xc08040), 0.6F));
        draw_portrait(stage, setup_->classes, setup_->seats[lesson.teacher].look, at + to_chin,
                      0.85F);
    });
}

} // namespace gloam::curse

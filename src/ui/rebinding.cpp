#include "ui/rebinding.hpp"

#include "ui/widgets.hpp"

namespace gloam {

bool Rebinding::show(Stage& stage) {
    left_ -= stage.elapsed;
    draw(stage);
    const bool is_over = take(stage);
    stage.devices.spend_presses();
    return is_over;
}

bool Rebinding::take(Stage& stage) const {
    Devices& devices = stage.devices;
    for (std::size_t i = 1; i < control_count; ++i) {
        const Control control(i);
        if (!devices.pressed(control) || is_on_pad(control) != on_pad_) continue;
        if (is_kept_for_menus(control)) continue;
        bind_control(devices, *row_.action, place_, control);
        stage.sound.play_in_menu("accept");
        return true;
    }
    // What would be an answer on the device that is asked about is a way out on the other.
    const MenuActions& actions = menu_actions();
    const bool gives_up = left_ <= Seconds{0} || devices.was_interrupted() ||
                          actions.pause.pressed(devices) || actions.back.pressed(devices) ||
                          actions.click.pressed(devices);
    if (gives_up) stage.sound.play_in_menu("back");
    return gives_up;
}

void Rebinding::draw(Stage& stage) const {
    constexpr Rect panel{{236, 230}, {696, 476}};
    constexpr Vec2 heading{466, 276};
    constexpr Vec2 question{466, 344};
    constexpr Rect countdown{{316, 374}, {616, 392}};
    constexpr Vec2 way_out{466, 430};
    draw_veil(stage, 0.6F);
    draw_panel(stage, panel);
    draw_heading(stage, row_.title, heading);
    stage.text.draw(on_pad_ ? "Press a button or a trigger on the pad"
                            : "Press a key or a mouse button",
                    question, theme::body);
    draw_bar(stage, {.area = countdown,
                     .full = left_ / patience,
                     .top = theme::gold,
                     .bottom = theme::trim,
                     .notches = static_cast<int>(patience.count())});
    draw_prompts(stage, std::array{Prompt{&menu_actions().pause, "Cancel, or just wait"}}, way_out);
}

} // namespace gloam

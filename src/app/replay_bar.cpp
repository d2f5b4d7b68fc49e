#include "app/replay_bar.hpp"

#include "core/text.hpp"
#include "ui/game_screens.hpp"

#include <fmt/core.h>

namespace gloam {
namespace {

constexpr Rect replay_panel{{14, screen_size.y - replay_bar_height}, {1266, 716}};
constexpr Rect timeline{{104, 648}, {1176, 664}};
constexpr float knob_row = 688;
constexpr float knob_height = 34;
constexpr int slowest_doublings = -2;
constexpr int fastest_doublings = 3;

// A label between the controls that turn it down and up. A button has only the second.
struct Knob {
    float left = 0;
    float right = 0;
    Action more;
    std::optional<Action> less{};

    [[nodiscard]] Rect area() const {
        return {{left, knob_row - knob_height / 2}, {right, knob_row + knob_height / 2}};
    }
    [[nodiscard]] bool is_pointed_at(const Stage& stage) const {
        const auto pointer = stage.pointer();
        return pointer && area().contains(*pointer);
    }

    // -1, 0 or 1: by its controls or a click on either half, as `is_on` finds them.
    [[nodiscard]] int turn(const Stage& stage, decltype(&Action::held) is_on) const {
        const auto is_asked = [&](const Action& action) { return (action.*is_on)(stage.devices); };
        if (is_asked(menu_actions().click) && is_pointed_at(stage))
            return less && stage.pointer().value_or(Vec2()).x < area().centre().x ? -1 : 1;
        return int{is_asked(more)} - int{less && is_asked(*less)};
    }
    [[nodiscard]] int pressed(const Stage& stage) const { return turn(stage, &Action::pressed); }
    [[nodiscard]] int held(const Stage& stage) const { return turn(stage, &Action::held); }

    void draw(Stage& stage, const std::string& label) const {
        constexpr float margin = 5;
        const auto control = [&](const Action& action) {
            return action.controls(stage.devices, stage.devices.prefers_pad()).front();
        };
        const Vec2 start{left + margin, knob_row};
        const bool lit = is_pointed_at(stage);
        stage.canvas.fill(area(), faded(lit ? theme::gold : theme::muted, lit ? 0.25F : 0.14F));
        Rect words = area().grown(-margin);
        words.min.x += draw_control(stage, control(less ? *less : more), start);
        if (less) {
            words.max.x -= draw_control(stage, control(more), start, 0);
            draw_control(stage, control(more), {words.max.x, knob_row});
        }
        stage.text.draw(label, words.centre(),
                        {.size = 17,
                         .colour = opaque(lit ? theme::bright : theme::parchment),
                         .widest = words.size().x - 2 * margin});
    }
};

struct Knobs {
    Knob play{40, 200, {"Space", "Pad A", "Pad Start"}};
    Knob seek{220, 450, {"Right", "Pad Right"}, Action{"Left", "Pad Left"}};
    Knob speed{470, 700, {"Up", "Pad Up"}, Action{"Down", "Pad Down"}};
    Knob eyes{720, 1060, {"E", "Pad RB"}, Action{"Q", "Pad LB"}};
    Knob leave{1080, 1240, {"Escape", "Pad B"}};
};

const Knobs& replay_knobs() {
    static const Knobs knobs;
    return knobs;
}

std::string replay_clock(Ticks time) { return clock_text(time.count() / ticks_a_second); }

} // namespace

ReplayBar::Answer ReplayBar::take_input(Stage& stage) {
    const Knobs& knobs = replay_knobs();
    age_ += stage.elapsed;
    if (knobs.leave.pressed(stage) != 0) return Answer::leave;
    if (knobs.play.pressed(stage) != 0) {
        paused_ = !paused_ && !is_at_end();
        if (is_at_end()) playback_->seek(no_ticks);
    }
    doublings_ =
        std::clamp(doublings_ + knobs.speed.pressed(stage), slowest_doublings, fastest_doublings);
    if (const int step = knobs.eyes.pressed(stage); step != 0) step_eyes(step);
    take_seeking(stage);
    playback_->set_speed(paused_ || dragging_ ? 0 : std::ldexp(1.0F, doublings_));

    const auto pointer = stage.pointer();
    const bool clicked =
        pointer && replay_panel.contains(*pointer) && menu_actions().click.held(stage.devices);
    const bool keyed = knobs.seek.held(stage) != 0 || knobs.speed.held(stage) != 0;
    return clicked || keyed || dragging_ ? Answer::busy : Answer::none;
}

// A tap leaps, and a hold goes on winding.
void ReplayBar::take_seeking(Stage& stage) {
    constexpr Ticks leap = ticks(Seconds{5});
    constexpr Seconds winds_after{0.4F};
    constexpr float winding_speed = 30;
    const Action& click = menu_actions().click;
    const auto pointer = stage.pointer();
    const bool grabbed =
        pointer && timeline.grown(6).contains(*pointer) && click.pressed(stage.devices);
    dragging_ = grabbed || (dragging_ && click.held(stage.devices));
    if (dragging_) {
        if (!pointer || !(grabbed || stage.devices.pointer_moved())) return;
        const float part = saturate((pointer->x - timeline.min.x) / timeline.size().x);
        playback_->seek(ticks(Seconds{part * seconds(playback_->length())}));
        return;
    }
    const Knob& knob = replay_knobs().seek;
    const int way = knob.held(stage);
    held_for_ = way == 0 ? Seconds{} : held_for_ + stage.elapsed;
    if (knob.pressed(stage) != 0) {
        playback_->seek(playback_->time() + knob.pressed(stage) * leap);
    } else if (held_for_ > winds_after) {
        playback_->seek(playback_->time() + way * ticks(winding_speed * stage.elapsed));
    }
}

// Seeing all comes after the last player, and before the first.
void ReplayBar::step_eyes(int step) {
    const std::size_t all = players_.size();
    const std::size_t next = (playback_->eyes().value_or(Seat(all)) + all + 1 + step) % (all + 1);
    playback_->look_through(next == all ? std::nullopt : std::optional(Seat(next)));
}

void ReplayBar::draw(Stage& stage) const {
    const Knobs& knobs = replay_knobs();
    const auto eyes = playback_->eyes();
    const std::string_view playing = paused_ ? "Play" : "Pause";
    draw_panel(stage, replay_panel);
    draw_timeline(stage);
    knobs.play.draw(stage, std::string(is_at_end() ? "Again" : playing));
    knobs.seek.draw(stage, "Seek");
    knobs.speed.draw(stage, fmt::format("Speed {}×", std::ldexp(1.0F, doublings_)));
    knobs.eyes.draw(stage, eyes ? fmt::format("Through {}'s eyes", players_[*eyes]) : "Seeing all");
    knobs.leave.draw(stage, "Back");
    draw_damage(stage);
}

float ReplayBar::x_of(Ticks time) const {
    const Rect trough = timeline.grown(-4);
    const float part = seconds(time) / seconds(std::max(playback_->length(), one_tick));
    return glm::mix(trough.min.x, trough.max.x, saturate(part));
}

void ReplayBar::draw_timeline(Stage& stage) const {
    constexpr Vec2 to_clock{36, 0};
    constexpr Vec2 mark_size{3, 16};
    const float y = timeline.centre().y;
    const Vec2 head{x_of(playback_->time()), y};
    const float part = (head.x - x_of(no_ticks)) / timeline.grown(-4).size().x;
    draw_bar(stage, {timeline, part, 0, theme::gold, theme::trim, 0});
    for (const Ticks time : playback_->highlights()) {
        const Rect mark = Rect::around({x_of(time), y}, mark_size);
        stage.canvas.fill(mark.grown(1), opaque(ink));
        stage.canvas.fill(mark, opaque(theme::alarm));
    }
    stage.glow(head, Vec2(26), faded(theme::gold, 0.6F));
    draw_icon(stage, "common/art/diamond", head, 1.3F);
    stage.text.draw(replay_clock(playback_->time()), Vec2(timeline.min.x, y) - to_clock,
                    theme::coloured(theme::body, theme::bright));
    stage.text.draw(replay_clock(playback_->length()), Vec2(timeline.max.x, y) + to_clock,
                    theme::coloured(theme::body, theme::muted));
}

void ReplayBar::draw_damage(Stage& stage) const {
    constexpr Rect note = {{370, 136}, {910, 180}};
    constexpr Seconds shown_for{6};
    if (!playback_->is_damaged() || (age_ > shown_for && !is_at_end())) return;
    draw_pill(stage, note);
    stage.text.draw("This replay is cut off or damaged, and ends at " +
                        replay_clock(playback_->length()),
                    note.centre(), theme::coloured(theme::body, theme::alarm));
}

} // namespace gloam

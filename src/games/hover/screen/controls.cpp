#include "games/hover/screen/controls.hpp"

namespace gloam::hover {
namespace {

struct Listed {
    PlayerAction Actions::*action;
    std::string_view key;
    std::string_view title;
    std::string_view help;
};

constexpr auto listed_actions = std::to_array<Listed>({
    {&Actions::thrust, "thrust", "Thrust", "Drives the way that the nose points."},
    {&Actions::reverse, "reverse", "Reverse", "Brakes, and then backs away."},
    {&Actions::turn_left, "turn_left", "Turn left", "A tap turns a little, for aiming."},
    {&Actions::turn_right, "turn_right", "Turn right", "A tap turns a little, for aiming."},
    {&Actions::strafe_left, "strafe_left", "Strafe left", "Slides sideways without turning."},
    {&Actions::strafe_right, "strafe_right", "Strafe right", "Slides sideways without turning."},
    {&Actions::rocket, "rocket", "Rocket", "Fires straight ahead."},
    {&Actions::spikes, "spikes", "Spikes", "They hit what touches you, and turn rockets back."},
    {&Actions::flame, "flame", "Flame", "Lays a burning trail while it is held."},
    {&Actions::dash, "dash", "Dash", "A burst the way that you are pushing, or else ahead."},
});

// It steers by where the nose would come to rest if she let go now, so it never swings past.
float turn_toward(Vec2 course, const Motion& motion, const CraftRules& rules) {
    constexpr float eagerness = 0.5F; // the part of what is left that one tick asks for
    const float braking = saturate(rules.agility * tick_seconds);
    const float coasting = motion.spin * tick_seconds * (1 - braking) / braking;
    const float left = turn_between(motion.facing, angle_of(course)) - coasting;
    return std::clamp(eagerness * left / (rules.turning.radians() * tick_seconds), -1.0F, 1.0F);
}

// On a diagonal it is a dodge that she wants.
Way way_pushed(Vec2 push) {
    if (push.y != 0 && std::abs(push.y) >= std::abs(push.x))
        return push.y > 0 ? Way::right : Way::left;
    return push.x < 0 ? Way::back : Way::ahead;
}

ControlsCard::Row card_row(std::string title, std::initializer_list<const PlayerAction*> shown,
                           std::string pad_words = {}) {
    ControlsCard::Row row{.title = std::move(title), .pad_words = std::move(pad_words)};
    for (const PlayerAction* action : shown) {
        row.actions.push_back(&action->front());
        row.second_layout.push_back(&action->back());
    }
    return row;
}

} // namespace

const Actions& actions() {
    static const Actions all;
    return all;
}

ActionTable action_table() {
    static const Action left_stick{"Pad Stick Up", "Pad Stick Down", "Pad Stick Left",
                                   "Pad Stick Right"};
    static const Action right_stick{"Pad Aim Up", "Pad Aim Down", "Pad Aim Left", "Pad Aim Right"};
    ActionTable table{.name = "hover",
                      .rows = {},
                      .fixed = {{"", "Drive", &left_stick}, {"", "Strafe", &right_stick}}};
    table.rows.reserve(layout_count * listed_actions.size());
    for (const Listed& one : listed_actions) {
        table.rows.push_back({std::string(one.key), std::string(one.title),
                              &(actions().*one.action).front(), std::string(one.help)});
    }
    for (const Listed& one : listed_actions) {
        table.rows.push_back({"second_" + std::string(one.key),
                              std::string(one.title) + " (right keys)",
                              &(actions().*one.action).back(), std::string(one.help), "As above"});
    }
    return table;
}

Sharing sharing() {
    const Actions& act = actions();
    Sharing how{4, {}, &act.turn_left, &act.turn_right, &act.reverse};
    how.actions.reserve(listed_actions.size());
    for (const Listed& one : listed_actions) how.actions.push_back(&(act.*one.action));
    std::ranges::rotate(how.actions, std::ranges::find(how.actions, &act.rocket));
    return how;
}

std::vector<ControlsCard::Row> card_rows() {
    const Actions& act = actions();
    const Action* const pause = &menu_actions().pause;
    return {card_row("Thrust, reverse", {&act.thrust, &act.reverse}, "Left stick"),
            card_row("Turn", {&act.turn_left, &act.turn_right}, "Left stick"),
            card_row("Strafe", {&act.strafe_left, &act.strafe_right}),
            card_row("Rocket", {&act.rocket}),
            card_row("Spikes", {&act.spikes}),
            card_row("Flame (hold)", {&act.flame}),
            card_row("Dash", {&act.dash}),
            {.title = "Menu", .actions = {pause}, .second_layout = {pause}}};
}

void Controls::read(const Stage& stage) {
    const PlayerDevice hers = device(stage);
    held_.clear();
    for (const Listed& one : listed_actions) {
        const PlayerAction& action = actions().*one.action;
        if (hers.held(action)) held_.insert(&action);
        if (!hers.pressed(action)) continue;
        pressed_.insert(&action);
        layout_ = action.back().pressed(stage.devices) ? 1 : 0;
    }
    course_ = hers.left_stick();
    slide_ = hers.right_stick();
}

void Controls::rest() {
    held_.clear();
    pressed_.clear();
    course_ = slide_ = {};
}

Input Controls::next_input(const Craft& craft, const Rules& rules) {
    const Actions& act = actions();
    const Vec2 to_craft = heading(-craft.motion.facing);
    const Vec2 course = rotated(course_, to_craft);
    const Vec2 jets = rotated(slide_, to_craft) + Vec2(lever(act.reverse, act.thrust),
                                                       lever(act.strafe_left, act.strafe_right));
    // The stick gives thrust as the nose comes round, so that a U-turn doesn't first carry her on.
    Input input{.push = limited(jets + Vec2(std::max(course.x, 0.0F), 0), 1),
                .turn = turn_by_keys(),
                .flame = is_on(act.flame),
                .rocket = pressed_.contains(&act.rocket),
                .spikes = pressed_.contains(&act.spikes)};
    if (input.turn == 0 && course_ != Vec2(0))
        input.turn = turn_toward(course_, craft.motion, rules.craft);
    if (pressed_.contains(&act.dash)) input.dash = way_pushed(jets != Vec2(0) ? jets : course);
    pressed_.clear();
    return input;
}

std::optional<Control> Controls::control_for(const Stage& stage, const PlayerAction& action) const {
    return device(stage).control_for(action, layout_);
}

PlayerDevice Controls::device(const Stage& stage) const {
    return device_of(stage.devices, stage.party, person_, people_);
}

bool Controls::is_on(const PlayerAction& action) const {
    return held_.contains(&action) || pressed_.contains(&action);
}

float Controls::lever(const PlayerAction& less, const PlayerAction& more) const {
    return static_cast<float>(int{is_on(more)} - int{is_on(less)});
}

// A key turns gently at first, or the shortest tap would swing a rocket's aim right past a craft.
float Controls::turn_by_keys() {
    constexpr float at_first = 0.35F;
    constexpr float more_each_tick = 0.08F;
    const float way = lever(actions().turn_left, actions().turn_right);
    turn_ = way * (way * turn_ > 0 ? saturate(std::abs(turn_) + more_each_tick) : at_first);
    return turn_;
}

} // namespace gloam::hover

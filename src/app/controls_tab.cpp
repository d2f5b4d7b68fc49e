// The Controls tab of the settings screen: a list that scrolls, with a row for each action.

#include "app/settings_tab.hpp"
#include "ui/rebinding.hpp"

#include <fmt/format.h>

namespace gloam {
namespace {

constexpr int lines_in_view = 9;
constexpr float controls_pitch = 40;
constexpr Rect controls_list{{tab_area.min.x, 192}, {834, 192 + lines_in_view* controls_pitch}};
constexpr Rect controls_scrollbar{{842, controls_list.min.y}, {860, controls_list.max.y}};
constexpr float controls_heads = 174;
constexpr float first_place = 318;
constexpr float place_pitch = 126;
constexpr float between_devices = 12;

struct ListActions {
    Action clear{"Delete", "Backspace", "Pad X"};
    Action clear_by_mouse{"Mouse Right"};
    Action scroll_up{"Wheel Up"};
    Action scroll_down{"Wheel Down"};
};

const ListActions& list_actions() {
    static const ListActions actions;
    return actions;
}

// The columns are the keyboard's places and then the pad's.
bool is_pad_column(std::size_t column) { return column >= most_controls; }

std::size_t columns_of(const NamedAction& row) {
    return row.pad_words.empty() ? 2 * most_controls : most_controls;
}

Rect place_area(const Rect& line, std::size_t column) {
    const float left = first_place + place_pitch * static_cast<float>(column) +
                       (is_pad_column(column) ? between_devices : 0);
    return {{left, line.min.y}, {left + place_pitch - 2, line.max.y}};
}

float middle_of_device(bool on_pad) { return place_area({}, on_pad ? most_controls : 0).max.x; }

// What is wrong with an action's controls, in a few words; nothing if all is well.
std::string flaw_of(const Devices& devices, const ActionTable& table, const Action& action) {
    for (const Control control : action.binding(devices).controls) {
        const auto rivals = rivals_of(devices, table, action, control);
        if (!rivals.empty())
            return fmt::format("{} is also {}", label_of(control), fmt::join(rivals, " and "));
    }
    if (action.binding(devices).controls.empty()) return "Not bound";
    if (action.is_unbound(devices, false)) return "No key";
    return action.is_unbound(devices, true) ? "Not on the pad" : "";
}

class ControlsTab : public SettingsTab {
public:
    ControlsTab(std::vector<ActionTable> games, std::string_view first) : games_(std::move(games)) {
        const ActionTable common = common_actions();
        for (std::size_t i = 0; i < games_.size(); ++i) {
            games_[i].rows.insert(games_[i].rows.end(), common.rows.begin(), common.rows.end());
            if (games_[i].name == first) game_ = i;
        }
    }

    [[nodiscard]] std::string title() const override { return "Controls"; }
    void reset(Stage& stage) override { reset_bindings(stage.devices, table()); }

    CellRows cells(Stage& stage) override {
        CellRows all;
        for (const Line& line : lines(stage.devices)) {
            const Rect area = line_area(static_cast<int>(all.size()));
            std::vector<Rect>& row =
                all.emplace_back(line.setting ? 1 : columns_of(*line.row), area);
            for (std::size_t i = 0; !line.setting && i < row.size(); ++i)
                row[i] = place_area(area, i);
        }
        return all;
    }

    std::string show(Stage& stage, const std::optional<Touch>& touch) override {
        std::vector<Line> all = lines(stage.devices);
        const auto count = static_cast<int>(all.size());
        scroll(stage, count, touch);
        Line* const focus = touch && is_in_view(touch->at.y) ? &all.at(touch->at.y) : nullptr;
        on_places_ = focus != nullptr && !focus->setting;
        if (focus != nullptr) work(stage, *focus, *touch);

        draw_heads(stage);
        draw_scrollbar(stage, count);
        for (int i = top_; i < count && is_in_view(i); ++i) {
            if (all[i].setting) {
                draw_setting(stage, *all[i].setting, line_area(i), &all[i] == focus);
            } else {
                draw_action(stage, *all[i].row, line_area(i), &all[i] == focus ? touch->at.x : -1);
            }
        }
        if (focus == nullptr) return "";
        return focus->setting ? focus->setting->help : focus->row->help;
    }

    [[nodiscard]] std::vector<Prompt> prompts() const override {
        if (!on_places_) return {};
        return {{&list_actions().clear, "Clear"}};
    }

    [[nodiscard]] bool is_asking() const override { return rebinding_.has_value(); }
    void ask(Stage& stage) override {
        if (rebinding_ && rebinding_->show(stage)) rebinding_.reset();
    }

private:
    // An action's controls, or else a setting.
    struct Line {
        const NamedAction* row = nullptr;
        std::optional<SettingRow> setting{};
    };

    [[nodiscard]] const ActionTable& table() const { return games_[game_]; }

    std::vector<Line> lines(Devices& devices) {
        std::vector<Line> all;
        if (games_.size() > 1) all.push_back({.setting = choice_of_game()});
        for (const NamedAction& row : table().rows) {
            all.push_back({&row});
            if (row.can_toggle) all.push_back({.setting = choice_of_grip(devices, row)});
        }
        return all;
    }

    SettingRow choice_of_game() {
        SettingRow::Options options{{}, game_, [this](std::size_t game) { game_ = game; }};
        options.titles.reserve(games_.size());
        for (const ActionTable& game : games_) options.titles.push_back(capitalised(game.name));
        return {"Game", "Each game has controls of its own.", std::move(options)};
    }

    static SettingRow choice_of_grip(Devices& devices, const NamedAction& row) {
        const auto pick = [&](std::size_t grip) { set_toggling(devices, *row.action, grip == 1); };
        return {"How to " + lower_case(row.title),
                "Hold the control down, or press it once to start and again to stop.",
                SettingRow::Options{
                    {"Hold", "Toggle"}, row.action->binding(devices).toggles ? 1U : 0U, pick}};
    }

    [[nodiscard]] bool is_in_view(int line) const {
        return line >= top_ && line < top_ + lines_in_view;
    }

    [[nodiscard]] Rect line_area(int line) const {
        const float down =
            is_in_view(line) ? controls_pitch * static_cast<float>(line - top_) : screen_size.y;
        return Rect::at(controls_list.min + Vec2(0, down),
                        {controls_list.size().x, controls_pitch - 1});
    }

    void scroll(const Stage& stage, int count, const std::optional<Touch>& touch) {
        constexpr int lines_a_notch = 2;
        const Devices& devices = stage.devices;
        const Action& click = menu_actions().click;
        const auto pointer = stage.pointer();
        if (click.pressed(devices)) dragging_ = pointer && controls_scrollbar.contains(*pointer);
        dragging_ = dragging_ && pointer && click.held(devices);
        if (dragging_) {
            const float part = (pointer->y - controls_list.min.y) / controls_list.size().y;
            top_ = static_cast<int>(part * static_cast<float>(count)) - lines_in_view / 2;
        }
        top_ += lines_a_notch * (int{list_actions().scroll_down.pressed(devices)} -
                                 int{list_actions().scroll_up.pressed(devices)});
        // One more line is kept in view beyond the cursor, to show that the list goes on.
        if (touch && touch->steered)
            top_ = std::clamp(top_, touch->at.y + 2 - lines_in_view, touch->at.y - 1);
        top_ = std::clamp(top_, 0, std::max(0, count - lines_in_view));
    }

    void work(Stage& stage, Line& line, const Touch& touch) {
        const Rect area = line_area(touch.at.y);
        if (line.setting) {
            work_setting(stage, *line.setting, area, touch);
            return;
        }
        const auto column = static_cast<std::size_t>(touch.at.x);
        const auto pointer = stage.pointer();
        const bool is_pointed_at = pointer && place_area(area, column).contains(*pointer);
        if (touch.chosen) {
            stage.sound.play_in_menu("cursor");
            rebinding_.emplace(*line.row, column % most_controls, is_pad_column(column));
        } else if (list_actions().clear.pressed(stage.devices) ||
                   (is_pointed_at && list_actions().clear_by_mouse.pressed(stage.devices))) {
            stage.sound.play_in_menu("back");
            clear_control(stage.devices, *line.row->action, column % most_controls,
                          is_pad_column(column));
        }
    }

    // The flaws are counted here, since they may be scrolled out of view.
    void draw_heads(Stage& stage) const {
        const TextStyle head = theme::coloured(theme::small, theme::muted);
        stage.text.draw("Keyboard and mouse", {middle_of_device(false), controls_heads}, head);
        stage.text.draw("Pad", {middle_of_device(true), controls_heads}, head);
        const auto flawed = std::ranges::count_if(table().rows, [&](const NamedAction& row) {
            return !flaw_of(stage.devices, table(), *row.action).empty();
        });
        Vec2 pen{controls_list.min.x + 24, controls_heads};
        if (flawed == 0) {
            stage.text.draw(capitalised(table().name), pen, theme::aligned(head, Align::left));
            return;
        }
        pen.x += draw_unbound(stage, pen) + 4;
        stage.text.draw(flawed == 1 ? "1 action to check"
                                    : fmt::format("{} actions to check", flawed),
                        pen, theme::coloured(theme::aligned(head, Align::left), theme::alarm));
    }

    void draw_scrollbar(Stage& stage, int count) const {
        if (count <= lines_in_view) return;
        const Rect track = controls_scrollbar.grown(-5);
        const float a_line = track.size().y / static_cast<float>(count);
        const Rect thumb = Rect::at(track.min + Vec2(0, a_line * static_cast<float>(top_)),
                                    {track.size().x, a_line * lines_in_view});
        draw_well(stage, track.grown(2));
        stage.canvas.fill(thumb, opaque(theme::gold), opaque(theme::trim * 0.7F), true);
        draw_icon(stage, "common/art/diamond", thumb.centre(), 1.1F);
    }

    // `focus` is the column that has the cursor, or -1.
    void draw_action(Stage& stage, const NamedAction& row, const Rect& area, int focus) const {
        constexpr Vec2 to_flaw{0, 18};
        const std::string flaw = flaw_of(stage.devices, table(), *row.action);
        Vec2 pen{area.min.x + 24, area.centre().y};
        TextStyle style{.size = flaw.empty() ? 20.0F : 18.0F,
                        .colour = opaque(focus < 0 ? theme::parchment : theme::gold),
                        .align = Align::left,
                        .widest = first_place - pen.x - 6};
        stage.canvas.fill(area.grown(-2), faded(theme::muted, focus < 0 ? 0.06F : 0.16F),
                          faded(theme::muted, 0.02F), true);
        if (!flaw.empty()) pen -= to_flaw / 2.0F;
        stage.text.draw(row.title, pen, style);
        style.size = 14;
        stage.text.draw(flaw, pen + to_flaw, theme::coloured(style, theme::alarm));
        for (std::size_t column = 0; column < columns_of(row); ++column)
            draw_place(stage, *row.action, column, place_area(area, column),
                       std::cmp_equal(focus, column));
        stage.text.draw(row.pad_words, {middle_of_device(true), area.centre().y},
                        theme::coloured(theme::aside, theme::muted));
    }

    void draw_place(Stage& stage, const Action& action, std::size_t column, const Rect& area,
                    bool focused) const {
        const bool on_pad = is_pad_column(column);
        const std::size_t place = column % most_controls;
        const auto controls = action.controls(stage.devices, on_pad);
        const bool is_empty = place >= controls.size();
        const bool is_flawed =
            is_empty ? place == 0 && action.is_unbound(stage.devices, on_pad)
                     : !rivals_of(stage.devices, table(), action, controls[place]).empty();
        draw_button(stage, area, focused, is_empty && !focused && !is_flawed ? 0.35F : 1);
        const auto draw_contents = [&](Vec2 left, float alpha) {
            const float mark = is_flawed ? draw_unbound(stage, left, alpha) : 0;
            if (is_empty) return mark;
            return mark + draw_control(stage, controls[place], left + Vec2(mark, 0), alpha);
        };
        draw_contents(area.centre() - Vec2(draw_contents({}, 0) / 2, 0), 1);
    }

    std::vector<ActionTable> games_;
    std::size_t game_ = 0;
    int top_ = 0; // the first line in view
    bool dragging_ = false;
    bool on_places_ = false;
    std::optional<Rebinding> rebinding_;
};

} // namespace

std::unique_ptr<SettingsTab> controls_tab(std::vector<ActionTable> games, std::string_view first) {
    return std::make_unique<ControlsTab>(std::move(games), first);
}

} // namespace gloam

// The Controls tab of the settings screen: a list that scrolls, with a row for each action.

#include "app/settings_tab.hpp"
#include "ui/action_row.hpp"
#include "ui/rebinding.hpp"

#include <fmt/core.h>

namespace gloam {
namespace {

constexpr int lines_in_view = 9;
constexpr float controls_pitch = 40;
constexpr Rect controls_list{{tab_area.min.x, 192}, {834, 192 + lines_in_view* controls_pitch}};
constexpr Rect controls_scrollbar{{842, controls_list.min.y}, {860, controls_list.max.y}};
constexpr float controls_heads = 174;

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
        if (!rebinding_) scroll(stage, count, touch);
        Line* const focus = touch && is_in_view(touch->at.y) ? &all.at(touch->at.y) : nullptr;
        on_places_ = focus != nullptr && !focus->setting;
        by_mouse_ = stage.pointer() && (by_mouse_ || stage.devices.pointer_moved()) &&
                    !(touch && touch->steered);
        if (focus != nullptr && !rebinding_) work(stage, *focus, *touch);

        draw_heads(stage);
        draw_scrollbar(stage, count);
        for (int i = top_; i < count && is_in_view(i); ++i) {
            if (all[i].setting) {
                draw_setting(stage, *all[i].setting, line_area(i), &all[i] == focus);
            } else {
                draw_action_row(stage, table(), *all[i].row, line_area(i),
                                &all[i] == focus ? touch->at.x : -1);
            }
        }
        if (focus == nullptr) return "";
        return focus->setting ? focus->setting->help
                              : help_for(stage.devices, table(), *focus->row, touch->at.x);
    }

    [[nodiscard]] std::vector<Prompt> prompts() const override {
        if (!on_places_) return {};
        return {{by_mouse_ ? &list_actions().clear_by_mouse : &list_actions().clear, "Clear"}};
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

    std::vector<ActionTable> games_;
    std::size_t game_ = 0;
    int top_ = 0; // the first line in view
    bool dragging_ = false;
    bool on_places_ = false;
    bool by_mouse_ = false;
    std::optional<Rebinding> rebinding_;
};

} // namespace

std::unique_ptr<SettingsTab> controls_tab(std::vector<ActionTable> games, std::string_view first) {
    return std::make_unique<ControlsTab>(std::move(games), first);
}

} // namespace gloam

#include "app/settings_page.hpp"

#include "app/pages.hpp"
#include "app/screens.hpp"
#include "catalog/games.hpp"

namespace gloam {
namespace {

constexpr Rect settings_panel{{36, 20}, {896, 664}};
constexpr Vec2 settings_heading{466, 58};
constexpr Rect tab_strip{{136, 106}, {796, 152}};
constexpr Rect help_line{{tab_area.min.x, 558}, {tab_area.max.x, 590}};
constexpr Rect reset_button{{186, 598}, {456, 642}};
constexpr Rect done_button{{476, 598}, {746, 642}};
constexpr Vec2 settings_prompts{466, 691};

struct TabActions {
    Action previous{"Q", "PageUp", "Pad LB"};
    Action next{"E", "Tab", "PageDown", "Pad RB"};
};

const TabActions& tab_actions() {
    static const TabActions actions;
    return actions;
}

void draw_labelled_button(Stage& stage, std::string_view label, const Rect& area, bool focused) {
    draw_button(stage, area, focused);
    stage.text.draw(label, area.centre(),
                    {.size = 21, .colour = opaque(focused ? theme::bright : theme::parchment)});
}

void draw_tab_control(Stage& stage, const Action& action, Vec2 centre) {
    const Control control = action.controls(stage.devices, stage.devices.prefers_pad()).front();
    draw_control(stage, control, centre - Vec2(draw_control(stage, control, {}, 0) / 2, 0));
}

// A match's own slots and notices would show through the prompts.
void shade_the_foot(Stage& stage) {
    constexpr float fade = 60;
    constexpr Rgba shade = faded(theme::night, 0.93F);
    const float top = settings_panel.max.y;
    stage.canvas.fill({{0, top - fade}, {screen_size.x, top}}, faded(theme::night, 0), shade);
    stage.canvas.fill({{0, top}, screen_size}, shade);
}

class SettingsPage : public Page {
public:
    void frame(App& app) override {
        app.stage.sound.play_theme(all_games().front().name);
        app.showcase(all_games().front()).draw(app.stage);
        if (screen_.show(app.stage)) app.go_to(main_menu_page());
        draw_pointer(app.stage);
    }

    [[nodiscard]] std::string title() const override { return screen_.title(); }

private:
    SettingsScreen screen_{""};
};

} // namespace

SettingsScreen::SettingsScreen(std::string_view game)
    : tabs_{sound_tab(), display_tab(), controls_tab(action_tables(), game)} {}

// The cursor's rows are the strip of tabs, the tab's own, and the two buttons.
bool SettingsScreen::show(Stage& stage) {
    SettingsTab& tab = *tabs_.at(tab_);
    const bool is_asking = tab.is_asking();
    CellRows rows = tab.cells(stage);
    rows.insert(rows.begin(), {tab_strip});
    rows.push_back({reset_button, done_button});
    const int last = static_cast<int>(rows.size()) - 1;
    const Touch touch = is_asking ? Touch{.at = cursor_.at()} : cursor_.take(stage, rows);
    const auto touch_in = [&](int from, int to) -> std::optional<Touch> {
        if (touch.at.y < from || touch.at.y > to) return std::nullopt;
        Touch within = touch;
        within.at.y -= from;
        return within;
    };

    shade_the_foot(stage);
    draw_panel(stage, settings_panel);
    draw_heading(stage, "Settings", settings_heading);
    std::string help = tab.show(stage, touch_in(1, last - 1));
    help += show_buttons(stage, touch_in(last, last));
    help += show_tabs(stage, touch_in(0, 0));
    draw_footer(stage, help, touch_in(1, last - 1).has_value());
    if (is_asking) tab.ask(stage);

    const TabActions& turn = tab_actions();
    const int step =
        int{turn.next.pressed(stage.devices)} - int{turn.previous.pressed(stage.devices)};
    turn_to(stage, (tab_ + tabs_.size() + step) % tabs_.size());
    if (backed_out(stage) || menu_actions().pause.pressed(stage.devices)) done_ = true;
    if (done_) stage.devices.spend_presses();
    return done_;
}

std::string SettingsScreen::title() const {
    const SettingsTab& tab = *tabs_.at(tab_);
    return "Gloam: settings, " + (tab.is_asking() ? "press a control" : lower_case(tab.title()));
}

std::string SettingsScreen::show_tabs(Stage& stage, const std::optional<Touch>& touch) {
    constexpr Vec2 to_control{30, 0};
    const Vec2 size = tab_strip.size() / Vec2(tabs_.size(), 1);
    if (touch && touch->chosen && touch->grip) {
        turn_to(stage, static_cast<std::size_t>((touch->grip->x - tab_strip.min.x) / size.x));
    } else if (touch) {
        turn_to(stage, (tab_ + tabs_.size() + (touch->chosen ? 1 : touch->step)) % tabs_.size());
    }
    for (std::size_t i = 0; i < tabs_.size(); ++i) {
        const Rect area = Rect::at(tab_strip.min + Vec2(size.x * static_cast<float>(i), 0), size);
        const bool is_open = i == tab_;
        draw_button(stage, area, is_open && touch, is_open ? 1 : 0.35F);
        stage.text.draw(tabs_.at(i)->title(), area.centre(),
                        {.size = 22, .colour = opaque(is_open ? theme::gold : theme::muted)});
        if (is_open) draw_icon(stage, "common/art/diamond", {area.centre().x, area.max.y - 3}, 1);
    }
    const float middle = tab_strip.centre().y;
    draw_tab_control(stage, tab_actions().previous, Vec2(tab_strip.min.x, middle) - to_control);
    draw_tab_control(stage, tab_actions().next, Vec2(tab_strip.max.x, middle) + to_control);
    return touch ? "Changes take effect at once, and are saved as you make them." : "";
}

// A reset takes two presses, since nothing undoes it.
std::string SettingsScreen::show_buttons(Stage& stage, const std::optional<Touch>& touch) {
    const bool on_reset = touch && touch->at.x == 0;
    const bool on_done = touch && !on_reset;
    const bool chosen = touch && touch->chosen;
    if (chosen) stage.sound.play_in_menu("accept");
    if (chosen && on_reset && doubting_reset_) tabs_.at(tab_)->reset(stage);
    doubting_reset_ = on_reset && doubting_reset_ != chosen;
    done_ = on_done && chosen;
    draw_labelled_button(stage, doubting_reset_ ? "Again to reset" : "Reset to defaults",
                         reset_button, on_reset);
    draw_labelled_button(stage, "Done", done_button, on_done);
    if (on_reset) return "Puts everything on this tab back as it first was.";
    return on_done ? "Goes back to the menu." : "";
}

void SettingsScreen::turn_to(Stage& stage, std::size_t tab) {
    if (tab == tab_ || tab >= tabs_.size()) return;
    tab_ = tab;
    stage.sound.play_in_menu("cursor");
    if (cursor_.at().y != 0) cursor_ = {};
}

void SettingsScreen::draw_footer(Stage& stage, std::string_view help, bool in_tab) const {
    draw_well(stage, help_line);
    stage.text.draw(help, help_line.centre(), theme::no_wider(theme::aside, help_line.size().x));
    if (tabs_.at(tab_)->is_asking()) return;
    std::vector<Prompt> prompts;
    if (in_tab) prompts = tabs_.at(tab_)->prompts();
    prompts.insert(prompts.begin(), {&menu_actions().accept, "Choose"});
    prompts.push_back({&menu_actions().back, "Back"});
    draw_prompts(stage, prompts, settings_prompts);
}

std::unique_ptr<Page> settings_page() { return std::make_unique<SettingsPage>(); }

} // namespace gloam

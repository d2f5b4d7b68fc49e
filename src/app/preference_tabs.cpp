// The Sound and Display tabs of the settings screen.

#include "app/settings_tab.hpp"

namespace gloam {
namespace {

// It runs over the range that the record's field list gives it.
SettingRow::Slider slider_for(auto& record, float& value) {
    SettingRow::Slider slider{&value, {}};
    each_field(record, [&](std::string_view, const auto& field, Range range, std::string_view) {
        if (static_cast<const void*>(&field) == &value) slider.range = range;
    });
    return slider;
}

template <class Value>
SettingRow::Options options_for(Value& value, std::vector<std::string> titles) {
    return {std::move(titles), static_cast<std::size_t>(value),
            [&value](std::size_t picked) { value = static_cast<Value>(picked); }};
}

SettingRow::Options switch_for(bool& value) { return options_for(value, {"Off", "On"}); }

// A tab that is one column of rows.
class RowsTab : public SettingsTab {
public:
    CellRows cells(Stage& stage) final {
        constexpr float widest_pitch = 104;
        constexpr float tallest = 80;
        constexpr float gap = 4;
        const std::size_t count = rows(stage.preferences).size();
        const float pitch = std::min(widest_pitch, tab_area.size().y / static_cast<float>(count));
        CellRows all(count);
        for (std::size_t i = 0; i < count; ++i) {
            const float from_middle = static_cast<float>(i) - static_cast<float>(count - 1) / 2;
            all[i] = {Rect::around(tab_area.centre() + Vec2(0, pitch * from_middle),
                                   {tab_area.size().x, std::min(tallest, pitch - gap)})};
        }
        return all;
    }

    std::string show(Stage& stage, const std::optional<Touch>& touch) override {
        const CellRows areas = cells(stage);
        std::vector<SettingRow> all = rows(stage.preferences);
        std::string help;
        for (std::size_t i = 0; i < all.size(); ++i) {
            const bool focused = touch && std::cmp_equal(touch->at.y, i);
            if (focused) {
                work_setting(stage, all[i], areas[i][0], *touch);
                help = all[i].help;
            }
            draw_setting(stage, all[i], areas[i][0], focused);
        }
        return help;
    }

private:
    virtual std::vector<SettingRow> rows(Preferences& preferences) const = 0;
};

// There is music behind every way to this tab, and that is its own slider's sample.
class SoundTab : public RowsTab {
public:
    [[nodiscard]] std::string title() const override { return "Sound"; }
    void reset(Stage& stage) override { stage.preferences.volume = {}; }

private:
    std::vector<SettingRow> rows(Preferences& preferences) const override {
        Volumes& volume = preferences.volume;
        return {{"Everything", "The volume of the whole game.", slider_for(volume, volume.master),
                 "common/art/volume_master", "accept"},
                {"Music", "The tunes in menus and matches, like the one that is playing now.",
                 slider_for(volume, volume.music), "common/art/volume_music"},
                {"Effects", "Steps, blows, weather and the chimes of these menus.",
                 slider_for(volume, volume.effects), "common/art/volume_effects", "accept"}};
    }
};

class DisplayTab : public RowsTab {
public:
    [[nodiscard]] std::string title() const override { return "Display"; }
    void reset(Stage& stage) override { stage.preferences.display = {}; }

    std::string show(Stage& stage, const std::optional<Touch>& touch) override {
        frame_the_scene(stage);
        return RowsTab::show(stage, touch);
    }

private:
    // The sample to judge by is the game itself, which shows beside the panel.
    static void frame_the_scene(Stage& stage) {
        constexpr Rect window{{930, 162}, {1246, 552}};
        constexpr Rect caption{{918, 562}, {1258, 664}};
        constexpr Vec2 half_line{0, 12};
        const std::array corners{window.min, Vec2(window.max.x, window.min.y), window.max,
                                 Vec2(window.min.x, window.max.y)};
        for (const auto& [width, colour] : {std::pair{2.5F, ink}, {1.0F, theme::trim}}) {
            for (std::size_t i = 0; i < corners.size(); ++i) {
                const Vec2 from = corners.at(i);
                const Vec2 to = corners.at((i + 1) % corners.size());
                const Rect side{glm::min(from, to), glm::max(from, to)};
                stage.canvas.fill(side.grown(width), opaque(colour));
            }
        }
        for (const Vec2 corner : corners) draw_icon(stage, "common/art/diamond", corner, 1.2F);
        draw_panel(stage, caption);
        stage.text.draw("Unlit ground should be dim,", caption.centre() - half_line, theme::aside);
        stage.text.draw("with its shapes still plain.", caption.centre() + half_line, theme::aside);
    }

    std::vector<SettingRow> rows(Preferences& preferences) const override {
        Display& display = preferences.display;
        return {{"Fullscreen", "Fills the display. F11 does the same at any time.",
                 switch_for(display.fullscreen)},
                {"Vsync", "Waits for the display, so that the picture doesn't tear.",
                 switch_for(display.vsync)},
                {"Interface size", "The size of meters, slots and notices in a match.",
                 slider_for(display, display.interface_size)},
                {"Brightness", "Lightens unlit land, as in the frame. It reveals nobody.",
                 slider_for(display, display.brightness)},
                {"Shake", "Whether blows and blasts shake the picture.", switch_for(display.shake)},
                {"Flashes", "Turn this off to keep light from flashing and flickering.",
                 switch_for(display.flashes)},
                {"Quality", "Lower it if the game is slow. It hides nothing that matters in play.",
                 options_for(display.quality, {"Low", "Medium", "High"})}};
    }
};

} // namespace

std::unique_ptr<SettingsTab> sound_tab() { return std::make_unique<SoundTab>(); }
std::unique_ptr<SettingsTab> display_tab() { return std::make_unique<DisplayTab>(); }

} // namespace gloam

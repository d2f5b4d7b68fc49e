#include "app/tutorial_pages.hpp"

#include "app/pages.hpp"
#include "core/error.hpp"
#include "ui/menu.hpp"

namespace gloam {
namespace {

class FarewellPage : public Page {
public:
    FarewellPage(const AnyGame& game, Syllabus syllabus)
        : game_(&game), syllabus_(std::move(syllabus)) {}

    void frame(App& app) override {
        constexpr Rect panel{{250, 44}, {1030, 656}};
        constexpr Vec2 parting{640, 146};
        constexpr MenuLayout layout{.first = {500, 604}, .size = {260, 48}, .pitch = {280, 0}};
        // She comes here in the middle of a fight, and may still be clicking.
        constexpr Seconds deaf_for{0.6F};
        enum Row : std::size_t { match, main_menu };
        Stage& stage = app.stage;
        const bool passed_all = std::ranges::all_of(syllabus_.lessons, &Syllabus::Entry::passed);
        if (!std::exchange(greeted_, true) && passed_all) stage.sound.play_in_menu("fanfare");
        time_ += stage.elapsed;

        draw_menu_panel(app, *game_, passed_all ? "Every lesson learnt" : "Lessons are over",
                        panel);
        stage.text.draw(syllabus_.farewell, parting, theme::aside);
        for (std::size_t i = 0; i < syllabus_.lessons.size(); ++i) draw_lesson(stage, i);
        const std::array<MenuRow, 2> rows{{{"Play a real match"}, {"Main menu"}}};
        const auto answer = time_ < deaf_for ? std::nullopt : menu_.show(stage, rows, layout);
        draw_menu_prompts(stage);
        if (answer && answer->row == match) {
            app.go_to(setup_page(app, *game_));
        } else if (answer || backed_out(stage)) {
            app.go_to(main_menu_page());
        }
    }

    [[nodiscard]] std::string title() const override {
        return window_title(*game_, "tutorial finished");
    }

private:
    void draw_lesson(Stage& stage, std::size_t index) const {
        constexpr Rect first_row{{286, 176}, {994, 226}};
        constexpr float pitch = 55;
        constexpr Seconds stagger{0.08F};
        constexpr float icon_column = 318;
        constexpr float title_column = 356;
        constexpr float moral_column = 492;
        constexpr float tick_column = 962;
        const Syllabus::Entry& lesson = syllabus_.lessons[index];
        const auto place = static_cast<float>(index);
        const float alpha = smooth(0, 3, time_ / stagger - place);
        const Rect row = first_row.moved({0, pitch * place});
        const float y = row.centre().y;
        const auto left = [&](TextStyle style, Rgb colour) {
            return theme::coloured(theme::aligned(style, Align::left), colour, alpha);
        };
        draw_well(stage, row, 0.7F * alpha);
        draw_icon(stage, lesson.icon, {icon_column, y}, 0.85F, faded(white, alpha));
        stage.text.draw(lesson.title, {title_column, y}, left(theme::body, theme::gold));
        stage.text.draw(lesson.moral, {moral_column, y}, left(theme::aside, theme::parchment));
        if (lesson.passed) {
            draw_icon(stage, "common/art/tick", {tick_column, y}, 1, faded(white, alpha));
        } else {
            stage.text.draw("skipped", {tick_column, y},
                            theme::coloured(theme::small, theme::muted, alpha));
        }
    }

    const AnyGame* game_;
    Syllabus syllabus_;
    Menu menu_;
    Seconds time_{};
    bool greeted_ = false;
};

} // namespace

void begin_tutorial(App& app, const AnyGame& game) {
    const MatchOptions options{.people = options_from(app.profile.picks(game.name), 0).people};
    try {
        app.go_to(match_page(app, show_match(app.stage, game, options, game.tutorial(options))));
    } catch (const Error& error) {
        app.go_to(refusal_page(game, error.what()));
    }
}

std::unique_ptr<Page> farewell_page(const AnyGame& game, Syllabus syllabus) {
    return std::make_unique<FarewellPage>(game, std::move(syllabus));
}

} // namespace gloam

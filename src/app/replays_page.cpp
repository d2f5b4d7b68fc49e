#include "app/pages.hpp"
#include "app/replays.hpp"
#include "catalog/games.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "ui/menu.hpp"

namespace gloam {
namespace {

class ReplaysPage : public Page {
public:
    void frame(App& app) override {
        constexpr Rect panel{{330, 30}, {950, 650}};
        constexpr MenuLayout layout{.first = {640, 148}, .size = {540, 46}, .pitch = {0, 51}};
        Stage& stage = app.stage;
        draw_menu_panel(app, all_games().front(), "Replays", panel);

        const auto rest = std::span(files_).subspan(page_ * files_a_page);
        const auto shown = rest.first(std::min(rest.size(), files_a_page));
        const std::vector<MenuRow> rows = rows_for(shown);
        const auto answer = menu_.show(stage, rows, layout);
        draw_notes(stage, panel);

        if (backed_out(stage) || (answer && answer->row + 1 == rows.size())) {
            app.go_to(main_menu_page());
        } else if (answer && rows[answer->row].value) {
            page_ = (page_ + pages() + answer->step) % pages();
        } else if (answer) {
            watch(app, shown[answer->row - (pages() > 1 ? 1 : 0)]);
        }
    }

    [[nodiscard]] std::string title() const override { return "Gloam: replays"; }

private:
    static constexpr std::size_t files_a_page = 8;

    [[nodiscard]] std::size_t pages() const {
        return (files_.size() + files_a_page - 1) / files_a_page;
    }

    [[nodiscard]] std::vector<MenuRow> rows_for(std::span<const Path> files) const {
        constexpr std::size_t longest_title = 60;
        std::vector<MenuRow> rows;
        if (pages() > 1) rows.push_back({"Page", fmt::format("{} of {}", page_ + 1, pages())});
        for (const Path& file : files)
            rows.push_back({capitalised(cleaned(file.stem().string(), longest_title))});
        rows.push_back({"Back"});
        return rows;
    }

    void draw_notes(Stage& stage, const Rect& panel) const {
        constexpr Vec2 note_size{1200, 44};
        constexpr Vec2 note{640, 682};
        constexpr Vec2 line{0, 30};
        if (files_.empty()) {
            stage.text.draw("No replays yet", panel.centre() - line, theme::heading);
            stage.text.draw("When a match ends, choose Save replay.", panel.centre() + line / 2.0F,
                            theme::aside);
        }
        if (problem_.empty()) {
            draw_menu_prompts(stage);
            return;
        }
        draw_pill(stage, Rect::around(note, note_size));
        stage.text.draw(
            problem_, note,
            theme::no_wider(theme::coloured(theme::body, theme::alarm), note_size.x - 40));
        draw_pointer(stage);
    }

    void watch(App& app, const Path& file) {
        try {
            app.go_to(replay_page(app.stage, load_replay(file)));
        } catch (const Error& error) {
            problem_ = capitalised(replaced(error.what(), file.string(), file.filename().string()));
        }
    }

    std::vector<Path> files_ = saved_replays();
    std::size_t page_ = 0;
    Menu menu_{pages() > 1 ? 1U : 0U};
    std::string problem_;
};

} // namespace

std::unique_ptr<Page> replays_page() { return std::make_unique<ReplaysPage>(); }

} // namespace gloam

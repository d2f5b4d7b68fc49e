#include "games/possess/screen/end_screen.hpp"

#include "games/possess/screen/end_chart.hpp"
#include "games/possess/screen/end_words.hpp"
#include "games/possess/screen/portrait.hpp"
#include "ui/record_list.hpp"

#include <fmt/core.h>

namespace gloam::possess {
namespace {

// From the corner of the panel's inside.
constexpr Vec2 end_medal{56, 46};
constexpr Vec2 end_headline{118, 30};
constexpr Vec2 end_cause{120, 70};
constexpr Rect end_figures{{0, 104}, {750, 168}};
constexpr Rect end_chart{{0, 178}, {750, 466}};
constexpr Rect end_build{{0, 476}, {750, 562}};
constexpr Rect end_records{{766, 104}, {1088, 562}};
constexpr Vec2 end_seed{927, 44};

void draw_figures(Stage& stage, const View& view, const Rect& area, float shown) {
    struct Total {
        std::string_view icon;
        std::string value;
        std::string_view title;
    };
    constexpr float gap = 10;
    constexpr Vec2 to_icon{36, 32};
    constexpr Vec2 to_value{70, 22};
    constexpr Vec2 to_title{70, 48};
    const Chronicle& run = view.chronicle;
    const auto so_far = [&](int total) {
        return static_cast<int>(std::lround(static_cast<double>(total) * shown));
    };
    const auto totals = std::to_array<Total>(
        {{"hud/hourglass", clock_text(so_far(view.time.count() / ticks_a_second)), "Time"},
         {"moves/possess", std::to_string(so_far(run.hosts_worn)), "Hosts worn"},
         {"hud/skull", std::to_string(so_far(run.kills)), "Enemies slain"},
         {"hud/door", std::to_string(so_far(run.rooms_cleared)), "Rooms cleared"}});
    const float pitch = (area.size().x + gap) / totals.size();
    Rect tile = Rect::at(area.min, {pitch - gap, area.size().y});
    for (const Total& total : totals) {
        draw_well(stage, tile);
        draw_icon(stage, fmt::format("possess/art/{}", total.icon), tile.min + to_icon, 0.95F);
        stage.text.draw(
            total.value, tile.min + to_value,
            theme::coloured(theme::aligned(theme::heading, Align::left), theme::bright));
        stage.text.draw(total.title, tile.min + to_title,
                        theme::coloured(theme::aligned(theme::small, Align::left), theme::muted));
        tile = tile.moved({pitch, 0});
    }
}

void draw_final_build(Stage& stage, const Rules& rules, const Build& build, const Rect& area) {
    constexpr float pitch = 128;
    constexpr Vec2 to_label{17, 43};
    constexpr Vec2 to_first{160, 33};
    constexpr Vec2 to_name{0, 39};
    draw_well(stage, area);
    stage.text.draw("Build", area.min + to_label,
                    theme::coloured(theme::aligned(theme::body, Align::left), theme::gold));
    if (build.empty())
        stage.text.draw("No upgrades", area.centre(), theme::coloured(theme::aside, theme::muted));
    Vec2 at = area.min + to_first;
    for (const Held& held : build) {
        draw_held(stage, rules, &held, at, 0.9F);
        stage.text.draw(rules.upgrades[held.upgrade].title, at + to_name,
                        theme::no_wider(theme::small, pitch - to_label.x));
        at.x += pitch;
    }
}

void draw_best_runs(Stage& stage, const View& view, const Solo* solo, const Rect& area) {
    if (solo == nullptr || !solo->is_kept()) {
        draw_well(stage, area);
        stage.text.draw("This run is not recorded", area.centre(),
                        theme::coloured(theme::aside, theme::muted));
        return;
    }
    const auto is_this = [&](const Record& record) {
        return record.seed == view.chronicle.seed && record.time == view.time;
    };
    const std::span<const Record> all = solo->records();
    const auto ranked = std::ranges::find_if(all, is_this);
    const std::vector<Record> board =
        ranked == all.end() ? main_board(all) : records_on(ranked->board, all);
    const auto own = std::ranges::find_if(board, is_this);
    draw_record_list(stage, board, area,
                     own == board.end() ? std::nullopt
                                        : std::optional<std::size_t>(own - board.begin()));
}

} // namespace

bool draw_end_screen(Stage& stage, const Setup& setup, const View& view, const Solo* solo,
                     const Rect& area, Seconds time) {
    constexpr Seconds telling{2.2F};
    constexpr Vec2 to_seed_line{0, 13};
    const float shown = saturate(time / telling);
    const Ending ending = view.chronicle.ending.value_or(Ending{Cause::gave_up});
    const bool is_won = ending.cause == Cause::escaped;
    const Vec2 corner = area.min;
    draw_icon(stage, "possess/art/hud/medal", corner + end_medal, 1);
    draw_portrait(stage, {Kind::witch, is_won ? Decay::fresh : Decay::failing},
                  corner + end_medal + under_hat, face_radius);
    stage.text.draw(headline_of(ending), corner + end_headline,
                    theme::coloured(theme::aligned(theme::title, Align::left),
                                    is_won ? theme::gold : theme::alarm));
    stage.text.draw(cause_text(setup, view, ending), corner + end_cause,
                    theme::no_wider(theme::aligned(theme::aside, Align::left),
                                    end_records.min.x - end_cause.x));
    stage.text.draw("Seed", corner + end_seed - to_seed_line,
                    theme::coloured(theme::small, theme::muted));
    stage.text.draw(std::to_string(view.chronicle.seed), corner + end_seed + to_seed_line,
                    theme::body);
    draw_figures(stage, view, end_figures.moved(corner), shown);
    draw_health_chart(stage, setup.rules, *view.chronicle.samples, end_chart.moved(corner), shown);
    draw_final_build(stage, setup.rules, view.build, end_build.moved(corner));
    draw_best_runs(stage, view, solo, end_records.moved(corner));
    return shown >= 1;
}

} // namespace gloam::possess

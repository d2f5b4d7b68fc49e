#include "app/map_reloader.hpp"

#include "app/map_card.hpp"
#include "core/log.hpp"
#include "ui/widgets.hpp"

namespace gloam {

MapReloader::MapReloader(const OpenMatch& match) {
    if (!match.game->maps || match.options.map.empty()) return;
    if (match.screen->session().tutor() == nullptr) watch_.emplace(*match.game, match.options);
}

bool MapReloader::follow(Stage& stage, OpenMatch& match) {
    constexpr Seconds notice_time{2.5F};
    notice_left_ = std::max(notice_left_ - stage.elapsed, Seconds());
    auto reload = watch_ ? watch_->poll(stage.elapsed) : std::nullopt;
    if (!reload || !match.game->maps) return false;
    error_ = reload->error;
    if (!reload->session) {
        warn(error_);
        return false;
    }
    match.game->maps->carry_over(*reload->session, match.screen->session());
    stage.sound.stop_game_sounds();
    match = show_match(stage, *match.game, match.options, std::move(reload->session));
    notice_left_ = notice_time;
    return true;
}

// Both keep clear of the pause menu, which is up while she is in the editor.
void MapReloader::draw(Stage& stage) const {
    constexpr Vec2 notice{640, 116};
    constexpr Rect panel{{240, 560}, {1040, 712}};
    constexpr Vec2 heading{640, 592};
    constexpr Rect message{{270, 608}, {1010, 696}};
    if (!error_.empty()) {
        draw_panel(stage, panel);
        stage.text.draw("This save can't be played, so the map stays as it was", heading,
                        theme::coloured(theme::body, theme::alarm));
        draw_file_error(stage, error_, message);
    } else if (notice_left_ > Seconds()) {
        draw_notice(stage, "Map reloaded", notice, theme::assent);
    }
}

} // namespace gloam

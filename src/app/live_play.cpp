#include "app/live_play.hpp"

#include "app/screens.hpp"
#include "core/error.hpp"
#include "core/log.hpp"
#include "ui/widgets.hpp"

namespace gloam {

void LivePlay::show(App& app, const AnyGame& game) {
    constexpr Seconds fade{0.35F};
    Stage& stage = app.stage;
    if (game_ != nullptr && game_ != &game) {
        *this = {};
        veil_ = 1;
    }
    game_ = &game;
    shown_for_ += stage.elapsed;
    undisturbed_for_ += stage.elapsed;

    const bool is_changing = wants_fresh_match();
    if (is_changing && veil_ >= 1) open_match(stage);
    veil_ = saturate(veil_ + (is_changing ? 1.0F : -1.0F) * (stage.elapsed / fade));
    if (match_) {
        match_->exhibit(stage);
    } else {
        app.showcase(game).draw(stage);
    }
    draw_veil(stage, veil_);
}

bool LivePlay::wants_fresh_match() const {
    constexpr Seconds lull{0.8F};
    constexpr Seconds longest_match{60};
    if (is_unplayable_ || undisturbed_for_ < lull) return false;
    return !match_ || match_->is_finished() || shown_for_ > longest_match;
}

void LivePlay::open_match(Stage& stage) {
    const GameScreens& screens = screens_of(game_->name);
    MatchOptions options = options_from({{"map", std::string(screens.exhibit.map)}}, fresh_seed());
    options.autopilot = true;
    options.skills = {"hard"};
    match_.reset();
    shown_for_ = {};
    try {
        match_ = screens.match(stage, game_->open(options));
        match_->run_ahead(stage, screens.exhibit.from);
    } catch (const Error& error) {
        warn(error.what());
        match_.reset();
        is_unplayable_ = true;
    }
}

} // namespace gloam

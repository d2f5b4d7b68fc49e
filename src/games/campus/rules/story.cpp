#include "games/campus/rules/tick.hpp"

namespace gloam::campus {

bool tell(Tick& tick, const std::string& scene) {
    const auto id = tick.campaign.scenes.find(scene);
    if (id) tick.begin(Telling{*id});
    return id.has_value();
}

// A scene comes before a level, after the one last cleared, or else at the very start.
void play(Tick& tick, Telling& telling, const Input& input) {
    if (!input.choice) return;
    tick.state.waited = no_ticks;
    const std::size_t lines = tick.campaign.scenes[telling.scene].lines.size();
    if (input.choice != Telling::skip && telling.line + 1 < lines) {
        ++telling.line;
    } else if (tick.progress.attempt) {
        play_level(tick);
    } else if (tick.progress.cleared > 0) {
        move_on_from(tick, LevelId(tick.progress.cleared - 1));
    } else {
        tick.begin(Walking());
    }
}

} // namespace gloam::campus

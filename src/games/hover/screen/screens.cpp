#include "games/hover/screen/screens.hpp"

#include "games/hover/screen/controls.hpp"
#include "games/hover/screen/showcase.hpp"

namespace gloam::hover {
namespace {

ControlsCard controls_card() {
    return {
        .tips = {{"hover/art/hud/trophy", "Hit others for points",
                  "Nobody dies. When time is up, awards are\nadded and the most points win."},
                 {"hover/art/hud/streak", "Keep a streak going",
                  "Each hit pays more and shortens cooldowns.\nOne hit on you ends it, and costs."},
                 {"hover/art/hud/boost", "Hunt the crown",
                  "First blood, and any hit on the leader,\ngives you a speed boost."},
                 {"hover/art/hud/spikes", "Spikes turn rockets back",
                  "Time them well, and the rocket is yours.\nThey also hit whoever touches you."},
                 {"hover/art/hud/flame", "Lay fire, and dash through it",
                  "Hold to leave a trail while your fuel lasts.\nA dash crosses flames unharmed."}},
        .rows = card_rows()};
}

} // namespace

GameScreens screens() {
    return {.name = "hover",
            .blurb = "A neon hovercraft brawl for points, with up to four on one sofa.",
            .actions = action_table,
            .controls_card = controls_card,
            .showcase = make_showcase,
            .match = make_match_screen,
            .map_plan = paint_map_plan,
            .sharing = sharing,
            .exhibit = {.from = Seconds{4}}};
}

} // namespace gloam::hover

#include "games/curse/screen/screens.hpp"

#include "games/curse/screen/controls.hpp"

namespace gloam::curse {

GameScreens screens() {
    return {.name = "curse",
            .blurb = "Hide-and-seek by night. One witch is secretly cursed, and must kill or die.",
            .actions = action_table,
            .controls_card = controls_card,
            .showcase = make_showcase,
            .match = make_match_screen,
            .map_plan = paint_map_plan,
            .exhibit = {.from = Seconds{8}}};
}

} // namespace gloam::curse

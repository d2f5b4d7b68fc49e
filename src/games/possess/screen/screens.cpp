#include "games/possess/screen/screens.hpp"

#include "games/possess/screen/controls.hpp"
#include "games/possess/screen/map_plan.hpp"
#include "games/possess/screen/showcase.hpp"

namespace gloam::possess {

GameScreens screens() {
    return {.name = "possess",
            .blurb = "A dying witch fights her way out by wearing her enemies. Health is a clock.",
            .actions = action_table,
            .controls_card = controls_card,
            .showcase = make_showcase,
            .match = make_match_screen,
            .map_plan = paint_map_plan,
            .exhibit = {.from = Seconds{5}}};
}

} // namespace gloam::possess

#include "games/campus/screen/screens.hpp"

#include "games/campus/screen/controls/controls.hpp"
#include "games/campus/screen/place/map_plan.hpp"

namespace gloam::campus {

GameScreens screens() {
    return {.name = "campus",
            .blurb =
                "Sneak, argue and run through Cornelius Community College, to save it by Monday.",
            .actions = action_table,
            .controls_card = controls_card,
            .showcase = make_showcase,
            .match = make_match_screen,
            .map_plan = paint_map_plan,
            .exhibit = {"kitchens", Seconds{3}}};
}

} // namespace gloam::campus

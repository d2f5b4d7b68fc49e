#include "games/squad/screen/screens.hpp"

#include "games/squad/screen/helm/orders.hpp"

namespace gloam::squad {

GameScreens screens() {
    return {
        .name = "squad",
        .blurb =
            "Lead a squad, turn by turn, to the heart of a spinning liner that aliens have taken.",
        .actions = action_table,
        .controls_card = controls_card,
        .showcase = make_showcase,
        .match = make_match_screen,
        .exhibit = {.from = Seconds{200}}};
}

} // namespace gloam::squad

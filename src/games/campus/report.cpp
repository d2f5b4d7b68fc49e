#include "core/encode.hpp"
#include "core/overloaded.hpp"
#include "games/campus/game.hpp"
#include "games/campus/view/floor_check.hpp"

namespace gloam::campus {

std::optional<Tree> Campus::report(const Setup& setup, const Event& event) {
    using Entry = std::optional<Tree>;
    const Campaign& campaign = setup.campaign;
    return on(
        event,
        [&](const BuildingFinished& finished) -> Entry {
            return event_entry("building",
                               {{"name", encode(campaign.buildings[finished.building].title)}});
        },
        [&](const Finished& finished) -> Entry {
            const Debriefing& done = finished.debriefing;
            if (!done.level) return std::nullopt;
            return event_entry("level", {{"name", encode(campaign.levels.name(*done.level))},
                                         {"sightings", encode(done.score.sightings)}});
        },
        [](const ArgumentBegan& began) -> Entry {
            return event_entry("argument", {{"officer", encode(began.persona)},
                                            {"difficulty", encode(began.difficulty)}});
        },
        [](const RunBegan& began) -> Entry {
            return event_entry("runner", {{"errand", encode(began.errand)}});
        },
        [](const Arrested&) -> Entry { return event_entry("court", {}); },
        [](const auto&) -> Entry { return std::nullopt; });
}

MapFindings Campus::check_map(const TiledMap& map, const std::string& rules) {
    return check_floor(map, load_rules(rules));
}

} // namespace gloam::campus

#include "games/campus/screen/soundscape_music.hpp"

#include "core/overloaded.hpp"

#include <algorithm>

namespace gloam::campus {
namespace {

constexpr float second_layer = 0.7F;

// A building that has no variation of its own, as in a try-out, borrows the first.
std::string_view sneaking_piece(const Campaign& campaign, const Progress& progress) {
    constexpr auto pieces =
        std::to_array<std::string_view>({"liebeary", "mechung", "arena", "science", "rares"});
    if (!progress.attempt) return pieces.front();
    const std::string& building = campaign.levels[progress.attempt->level].building;
    for (const std::string_view piece : pieces) {
        if (same_name(piece, building)) return piece;
    }
    return pieces.front();
}

// Only a chase brings in the last layer, so that it always means the same.
float danger_from(const Officer& officer, const Floor& floor, const Visit& visit) {
    constexpr float far_off = 11; // tiles
    constexpr float close_by = 3.5F;
    constexpr float through_a_wall = 0.55F;
    if (officer.is_after_her()) return 1;
    if (!officer.is_watchful()) return 0;
    if (officer.duty == Duty::listening || officer.duty == Duty::looking) return second_layer;
    const float gap = glm::distance(officer.at, visit.her.at);
    const float danger = second_layer * saturate((far_off - gap) / (far_off - close_by));
    if (danger == 0 || floor.obstacles.is_clear(officer.at, visit.her.at, visit.ajar))
        return danger;
    return danger * through_a_wall;
}

Accompaniment accompaniment_on_foot(const Setup& setup, const View& view) {
    const Floor& floor = setup.floors[view.visit.floor];
    if (floor.is_overworld()) return {"dusk"};
    float danger = 0;
    for (const Officer& officer : view.visit.officers)
        danger = std::max(danger, danger_from(officer, floor, view.visit));
    return {sneaking_piece(setup.campaign, view.progress), danger};
}

// From 0 with all of something left to 1 with a fifth of it, while there is still time to hear.
float danger_of_running_out(float left, float most) {
    constexpr float spent_at_worst = 0.8F;
    return saturate((1 - left / most) / spent_at_worst);
}

bool is_the_ending(const Campaign& campaign, SceneId scene) {
    return campaign.levels.size() > 0 &&
           same_name(std::prev(campaign.levels.end())->after, campaign.scenes.name(scene));
}

} // namespace

Accompaniment accompaniment_of(const Setup& setup, const View& view) {
    const Rules& rules = setup.rules;
    return std::visit(
        Overloaded{[](const Enrolling&) { return Accompaniment{"menu"}; },
                   [&](const Walking&) { return accompaniment_on_foot(setup, view); },
                   [&](const Telling& telling) {
                       return Accompaniment{is_the_ending(setup.campaign, telling.scene) ? "ending"
                                                                                         : "story"};
                   },
                   [](const Choosing&) { return Accompaniment{"dusk"}; },
                   [&](const Arguing& argument) {
                       return Accompaniment{
                           "argument",
                           danger_of_running_out(static_cast<float>(argument.composure),
                                                 static_cast<float>(rules.argument.composure))};
                   },
                   [&](const Running& run) {
                       return Accompaniment{
                           "runner", danger_of_running_out(run.lead, rules.runner.most_lead)};
                   },
                   [](const InCourt&) { return Accompaniment{"court"}; },
                   [](const InJail&) { return Accompaniment{"jail"}; },
                   [](const Debriefing&) { return Accompaniment{"results"}; }},
        view.mode);
}

} // namespace gloam::campus

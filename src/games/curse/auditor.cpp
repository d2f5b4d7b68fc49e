#include "games/curse/auditor.hpp"

#include "core/overloaded.hpp"

namespace gloam::curse {

std::vector<Measure> Auditor::measures(const Setup& setup) {
    using enum Measure::Kind;
    std::vector<Measure> all{
        {"Curses that end in a kill", share, "curse killed", "curses"},
        {"Curses that run out", share, "curse ran out", "curses"},
        {"Hits", each_match, "melee"},
        {"Backstabs", each_match, "backstab"},
        {"Deflects", each_match, "deflect"},
        {"Times hidden", each_match, "hide"},
        {"Doors worked", each_match, "door"},
    };
    for (const ItemKind kind : setup.rules.items.ids()) {
        const std::string& title = setup.rules.items[kind].title;
        all.push_back({"Uses of " + title, each_match, "use " + setup.rules.items.name(kind)});
    }
    all.push_back({"Longest stuck, in seconds", greatest, "stuck"});
    return all;
}

void Auditor::watch(const State& state, std::span<const Input> inputs,
                    std::span<const Event> events) {
    for (const Event& event : events) count(event);
    for (const Witch& witch : state.witches) {
        if (witch.is_alive()) watch_for_sticking(state, witch, inputs[witch.seat]);
    }
    if (!state.outcome) return;
    for (const Turn& turn : state.story->turns) {
        ++tally_["curses"];
        if (turn.ending == Turn::Ending::killed) ++tally_["curse killed"];
        if (turn.ending == Turn::Ending::ran_out) ++tally_["curse ran out"];
    }
}

void Auditor::count(const Event& event) {
    on(
        event, [&](const Hit& hit) { ++tally_[std::string(name_of(hit.with.kind))]; },
        [&](const Deflect&) { ++tally_["deflect"]; },
        [&](const Noise& noise) {
            if (noise.kind == Noise::Kind::door_open || noise.kind == Noise::Kind::door_close) {
                ++tally_["door"];
            }
        },
        [&](const Deed& deed) {
            if (deed.kind == Deed::Kind::hid) ++tally_["hide"];
            if (deed.kind == Deed::Kind::threw || deed.kind == Deed::Kind::drank) {
                ++tally_["use " + setup_->rules.items.name(deed.item)];
            }
        },
        [](const auto&) {});
}

// A short pause between tries doesn't end a struggle. Being caged is not being stuck on scenery.
void Auditor::watch_for_sticking(const State& state, const Witch& witch, const Input& input) {
    constexpr float leeway = 1;
    constexpr Ticks giving_up = ticks(Seconds{1});
    Struggle& struggle = struggles_[witch.seat];
    const bool caged = std::ranges::any_of(state.terrain.cages, [&](const Cage& cage) {
        return within(cage.at, witch.body.at, cage.radius);
    });
    if (input.move != Vec2(0) && witch.body.is_free()) {
        ++struggle.trying;
        struggle.resting = no_ticks;
    } else {
        ++struggle.resting;
    }
    if (caged || struggle.resting > giving_up || !within(struggle.place, witch.body.at, leeway)) {
        struggle = {witch.body.at};
    }
    if (struggle.trying <= longest_struggle_) return;
    longest_struggle_ = struggle.trying;
    tally_["stuck"] = seconds(longest_struggle_);
}

} // namespace gloam::curse

#include "games/possess/auditor.hpp"

#include "core/overloaded.hpp"

namespace gloam::possess {

std::vector<Measure> Auditor::measures(const Setup& setup) {
    using enum Measure::Kind;
    std::vector<Measure> measures{{"Minutes that a win takes", median, "minutes_to_win"},
                                  {"Rooms cleared", median, "rooms"},
                                  {"Seconds in a host (a run's median)", median, "stay"},
                                  {"Hosts worn", each_match, "hosts"}};
    for (const Kind kind : host_kinds) {
        const std::string name(name_of(kind));
        measures.push_back({"  " + name, share, name, "hosts"});
    }
    measures.insert(measures.end(), {{"  that threw her out", share, "thrown", "hosts"},
                                     {"Kills", each_match, "kills"},
                                     {"Hits taken", each_match, "hits"},
                                     {"Upgrades taken", each_match, "upgrades"},
                                     {"Salvaged", each_match, "salvaged"},
                                     {"Longest in one room, in seconds", greatest, "room"}});
    for (const LevelRules& level : setup.rules.levels.all) {
        const std::string& boss = setup.rules.kinds[level.boss].title;
        measures.push_back({"Lost in " + level.title, share, "lost in " + level.title, "runs"});
        measures.push_back({"  to " + boss, share, "lost to " + boss, "runs"});
        measures.push_back({"  seconds to beat it", median, "beat " + boss});
    }
    return measures;
}

void Auditor::watch(const State& state, std::span<const Input> /*inputs*/,
                    std::span<const Event> events) {
    for (const Event& event : events) note(state, event);
    if (const auto& ending = state.chronicle.ending) sum_up(state, ending->cause);
}

void Auditor::note(const State& state, const Event& event) {
    const double in_room = seconds(state.time - entered_room_);
    on(
        event,
        [&](const Possessed& possessed) {
            entered_host_ = state.time;
            ++tally_["hosts"];
            ++tally_[std::string(name_of(possessed.host.kind))];
        },
        [&](const Left& left) {
            end_stay(state.time);
            if (left.way == Left::Way::thrown_out) ++tally_["thrown"];
        },
        [&](const Hit& hit) {
            if (hit.target.is_her) ++tally_["hits"];
        },
        [&](const Died& died) {
            if (!is_boss(died.who.kind)) return;
            tally_["beat " + setup_->rules.kinds[died.who.kind].title] = in_room;
        },
        [&](const Entered&) {
            tally_["room"] = std::max(tally_["room"], in_room);
            entered_room_ = state.time;
        },
        [&](const Upgraded&) { ++tally_["upgrades"]; },
        [&](const Salvaged&) { ++tally_["salvaged"]; }, [](const auto&) {});
}

void Auditor::end_stay(Ticks time) {
    const Ticks stay = time - entered_host_;
    stays_.insert(std::ranges::upper_bound(stays_, stay), stay);
    tally_["stay"] = seconds(stays_[stays_.size() / 2] + stays_[(stays_.size() - 1) / 2]) / 2;
}

void Auditor::sum_up(const State& state, Cause cause) {
    tally_["runs"] = 1;
    tally_["rooms"] = state.chronicle.rooms_cleared;
    tally_["kills"] = state.chronicle.kills;
    tally_["room"] = std::max<double>(tally_["room"], seconds(state.time - entered_room_));
    if (cause == Cause::escaped) {
        tally_["minutes_to_win"] = seconds(state.time) / 60;
        return;
    }
    const Room& room = setup_->rooms[state.here().room];
    const LevelRules& level = setup_->rules.levels[static_cast<std::size_t>(room.level)];
    tally_["lost in " + level.title] = 1;
    if (room.boss_place) tally_["lost to " + setup_->rules.kinds[level.boss].title] = 1;
}

} // namespace gloam::possess

// The check of a State that came from a file. Field lists have already held each number to its
// range; this holds the parts to each other, and to the Setup.

#include "core/error.hpp"
#include "games/possess/rules/tick.hpp"

#include <set>

namespace gloam::possess {
namespace {

constexpr Ticks longest_time = std::chrono::hours(1000);
constexpr std::size_t most_things = 10000;

void require(bool holds, std::string_view problem) {
    if (!holds) throw Error("{}", problem);
}

void check_times(std::initializer_list<Ticks> times) {
    for (const Ticks time : times) {
        require(time >= -one_tick && time <= longest_time, "a time is out of range");
    }
}

void check_place(const Room& room, Vec2 place) {
    require(Rect{{}, room.size}.grown(1).contains(place), "something is outside its room");
}

void check_body(const Rules& rules, const Room& room, const Body& body) {
    check_place(room, body.at);
    const std::size_t phases = is_boss(body.kind) ? rules.kinds[body.kind].phases.size() : 1;
    require(std::cmp_less(body.phase, phases), "a body is in a phase that its kind lacks");
    if (is_boss(body.kind)) {
        require(std::ranges::none_of(rules.kinds[body.kind].phases,
                                     [](const Phase& phase) { return phase.pattern.empty(); }),
                "a boss has a phase with no moves");
    }
    const Timers& timers = body.timers;
    const Mind& mind = body.mind;
    check_times({timers.basic, timers.special, timers.stunned, timers.reeling, timers.snared,
                 timers.gripped, timers.slumped, timers.safe, timers.frozen, timers.flash,
                 mind.rest, mind.waited, mind.patience, mind.withdrawn});
    if (!body.act) return;
    check_times({body.act->elapsed, body.act->length});
    require(body.act->length > no_ticks, "a move takes no time");
    if (is_away(rules, body)) {
        check_place(room, body.act->from);
        check_place(room, body.act->goal);
    }
}

void check_bodies(const Rules& rules, const Room& room, const State& state) {
    require(state.witch.kind == Kind::witch && state.witch.is_her && state.witch.tag == witch_tag,
            "the witch is not herself");
    require(!state.host || (is_host(state.host->kind) && state.host->is_her),
            "her host is of a kind that can't be worn");
    check_body(rules, room, state.her());
    std::set<Tag> tags{witch_tag, state.her().tag};
    for (const Body& enemy : state.fight.enemies) {
        require(enemy.kind != Kind::witch && !enemy.is_her, "an enemy is the witch");
        require(tags.insert(enemy.tag).second, "two bodies share a tag");
        check_body(rules, room, enemy);
    }
    require(*tags.rbegin() <= state.last_tag, "a body has a tag that was never given");
    if (const auto& cast = state.soul.cast) {
        const auto target = std::ranges::find(state.fight.enemies, cast->target, &Body::tag);
        require(target != state.fight.enemies.end() && is_host(target->kind),
                "she is possessing a body that isn't there");
        check_times({cast->elapsed});
    }
}

void check_arrivals(const Room& room, const std::vector<Arrival>& arrivals) {
    require(arrivals.size() <= most_things, "too many enemies are on their way");
    for (const Arrival& arrival : arrivals) {
        require(is_host(arrival.kind), "an arrival is no enemy");
        check_place(room, arrival.at);
        check_times({arrival.left});
    }
}

void check_fight(const Room& room, const Fight& fight) {
    require(fight.enemies.size() + fight.missiles.size() + fight.hazards.size() <= most_things,
            "its room is too crowded");
    check_times({fight.since, fight.in_need});
    check_arrivals(room, fight.arrivals);
    for (const Wave& wave : fight.waves) check_arrivals(room, wave);
    for (const Hazard& hazard : fight.hazards) {
        const Area& area = hazard.area;
        require(within(area.at, {}, 1000) && std::abs(area.facing) < 1000 &&
                    std::abs(area.reach) < 1000 && std::abs(area.width) < 1000,
                "a hazard is out of range");
        check_times({hazard.age});
    }
}

void check_upgrades(const Rules& rules, const State& state) {
    const auto is_known = [&](Id<Upgrade> id) { return id < rules.upgrades.size(); };
    require(std::ranges::all_of(state.offer, is_known) &&
                std::ranges::all_of(state.build, is_known, &Held::upgrade),
            "it has an upgrade that the rules lack");
    require(std::ssize(state.build) <= rules.offers.slots &&
                std::ssize(state.offer) <= rules.offers.choices,
            "it has more upgrades than the rules allow");
}

} // namespace

void check_state(const Setup& setup, const State& state) {
    require(state.stop >= 0 && state.stop < std::ssize(state.route), "she is off her route");
    for (const Stop& stop : state.route) {
        require(stop.room < setup.rooms.size(), "its route has a room that it lacks");
    }
    check_times({state.time, state.soul.frenzy});
    const Room& room = room_of(setup, state);
    check_bodies(setup.rules, room, state);
    check_fight(room, state.fight);
    check_upgrades(setup.rules, state);
}

} // namespace gloam::possess

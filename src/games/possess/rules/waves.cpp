// Who comes into a room, and when.

#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

constexpr std::uint64_t first_room_stream = 1000;
constexpr Seconds first_rest{1};     // after it arrives
constexpr Seconds time_to_learn{15}; // for which the run's first enemy only watches her
constexpr Ticks stagger_arrivals{7};
constexpr float called_distance = 3; // from the place that it is called to
constexpr float calling_search = 8;
constexpr std::size_t most_enemies = 200;

// The first room is set by hand: its first enemy alone, and then the others in pairs.
std::vector<Wave> teaching_waves(const Room& room) {
    std::vector<Wave> waves;
    for (std::size_t i = 0; i < room.spawns.size(); ++i) {
        if (i == 0 || i % 2 == 1) waves.emplace_back();
        const SpawnPoint& spawn = room.spawns[i];
        waves.back().push_back({host_named(spawn.kind).value_or(Kind::goblin), spawn.at, true});
    }
    return waves;
}

Wave draw_wave(const Tick& tick, int threat, Random& random) {
    std::vector<SpawnPoint> spawns = tick.room().spawns;
    random.shuffle(spawns);
    Wave wave;
    while (threat > 0) {
        const SpawnPoint& spawn = spawns[wave.size() % spawns.size()];
        const Kind kind = host_named(spawn.kind).value_or(random.pick(tick.level().enemies));
        wave.push_back({kind, spawn.at, true});
        threat -= tick.rules.kinds[kind].threat;
    }
    return wave;
}

void call(Tick& tick, Arrival arrival) {
    Fight& fight = tick.fight;
    if (fight.enemies.size() + fight.arrivals.size() >= most_enemies) return;
    const auto place_in_line = static_cast<int>(fight.arrivals.size() % 8);
    arrival.left = ticks(tick.rules.run.arrival) + stagger_arrivals * place_in_line;
    fight.arrivals.push_back(arrival);
    tick.sign(Sign::What::called, arrival.at, arrival.kind);
}

void call_wave(Tick& tick) {
    tick.sign(Sign::What::wave, tick.her());
    for (const Arrival& arrival : tick.fight.waves.front()) call(tick, arrival);
    tick.fight.waves.erase(tick.fight.waves.begin());
}

void arrive(Tick& tick, const Arrival& arrival) {
    const bool is_the_first = tick.room().role == RoomRole::first && tick.fight.enemies.empty() &&
                              tick.state.chronicle.kills + tick.state.chronicle.hosts_worn == 0;
    Body& enemy = tick.fight.enemies.emplace_back(make_body(tick, arrival.kind, arrival.at));
    enemy.of_wave = arrival.of_wave;
    enemy.mind.rest = ticks(is_the_first ? time_to_learn : first_rest);
    tick.sign(Sign::What::arrived, enemy);
}

// She is never stranded: while she needs a host and the room has none, one is on its way.
void answer_her_need(Tick& tick) {
    Fight& fight = tick.fight;
    const bool needs_host =
        !tick.state.host || tick.rules.decay_at(tick.state.host->part()) == Decay::failing;
    const bool is_stranded =
        needs_host && !fight.cleared && !tick.state.soul.cast && fresh_hosts(tick) == 0;
    fight.in_need = is_stranded ? fight.in_need + one_tick : no_ticks;
    if (!is_stranded || fight.in_need < ticks(tick.rules.run.stranded)) return;
    if (fight.waves.empty()) {
        call_hosts(tick, 1, tick.her().at);
    } else {
        call_wave(tick);
    }
}

} // namespace

Body make_body(Tick& tick, Kind kind, Vec2 at) {
    const float health = tick.rules.kinds[kind].health;
    return {.tag = tick.new_tag(),
            .kind = kind,
            .at = at,
            .facing = angle_of(tick.her().at - at),
            .health = health,
            .most = health,
            .mind = {.waypoint = at}};
}

// Each room has a stream of its own, so a seed peoples it alike however she got there.
std::vector<Wave> draw_waves(const Tick& tick) {
    if (tick.room().role == RoomRole::first) return teaching_waves(tick.room());
    if (tick.room().role == RoomRole::boss) return {};
    const State& state = tick.state;
    const LevelRules& level = tick.level();
    Random random(state.chronicle.seed, first_room_stream + static_cast<std::uint64_t>(state.stop));
    const int threat = level.threat + static_cast<int>(level.more_each_room *
                                                       static_cast<float>(state.here().number));
    std::vector<Wave> waves(static_cast<std::size_t>(level.waves));
    for (Wave& wave : waves) wave = draw_wave(tick, threat, random);
    return waves;
}

int fresh_hosts(const Tick& tick) {
    const auto is_fresh = [&](const Body& enemy) { return is_fresh_host(tick.rules, enemy); };
    return static_cast<int>(std::ranges::count_if(tick.fight.enemies, is_fresh) +
                            std::ssize(tick.fight.arrivals));
}

void call_hosts(Tick& tick, int count, Vec2 near) {
    Random& random = tick.state.random;
    for (int i = 0; i < count; ++i) {
        const Kind kind = random.pick(tick.level().enemies);
        const Vec2 wanted = near + random.direction() * called_distance;
        call(tick, {kind, footing_near(tick.room(), wanted, wide_body, calling_search)
                              .value_or(tick.room().spawns.front().at)});
    }
}

void bring_enemies(Tick& tick) {
    Fight& fight = tick.fight;
    for (Arrival& arrival : fight.arrivals) {
        if (--arrival.left <= no_ticks) arrive(tick, arrival);
    }
    std::erase_if(fight.arrivals, [](const Arrival& arrival) { return arrival.left <= no_ticks; });

    const int few = tick.room().role == RoomRole::first ? 0 : tick.rules.run.next_wave_at;
    if (!fight.waves.empty() && fight.arrivals.empty() && std::ssize(fight.enemies) <= few) {
        call_wave(tick);
    }
    answer_her_need(tick);
}

} // namespace gloam::possess

// The run: its rooms, and the doors between them.

#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

enum Stream : std::uint8_t { route_stream, fight_stream, offer_stream };

constexpr Seconds boss_entrance{2};
constexpr float reward_distance = 2.5F; // from her, on the way to the door
constexpr float footing_search = 6;

std::vector<Id<Room>> shuffled_rooms(const Setup& setup, Level level, RoomRole role,
                                     Random& random) {
    std::vector<Id<Room>> rooms = setup.rooms.ids();
    std::erase_if(rooms, [&](Id<Room> id) {
        return setup.rooms[id].level != level || setup.rooms[id].role != role;
    });
    random.shuffle(rooms);
    return rooms;
}

// No room comes twice unless the rules ask for more than a level has.
std::vector<Stop> draw_route(const Setup& setup, Random random) {
    if (setup.is_try_out()) return {Stop{}};
    std::vector<Stop> route;
    for (const Level level : {Level::prison, Level::caverns, Level::ritual}) {
        const int count = setup.rules.levels[static_cast<std::size_t>(level)].rooms;
        const auto rooms = shuffled_rooms(setup, level, RoomRole::ordinary, random);
        for (int number = 0; number < count; ++number) {
            route.push_back({rooms[static_cast<std::size_t>(number) % rooms.size()], number});
        }
        route.push_back({shuffled_rooms(setup, level, RoomRole::boss, random).front(), count});
    }
    route.front().room = shuffled_rooms(setup, Level::prison, RoomRole::first, random).front();
    return route;
}

bool is_last_room(const State& state) { return state.stop + 1 == std::ssize(state.route); }

} // namespace

State start(const Setup& setup, std::uint64_t seed) {
    State state{.random = Random(seed, fight_stream),
                .luck = Random(seed, offer_stream),
                .route = draw_route(setup, Random(seed, route_stream)),
                .witch = {.is_her = true},
                .chronicle = {.seed = seed}};
    Tick tick(setup, state);
    fit_health(tick, state.witch);
    enter_room(tick);
    take_sample(tick);
    return state;
}

// She brings her host with her.
void enter_room(Tick& tick) {
    const Room& room = tick.room();
    Body& her = tick.her();
    her.at = footing_near(room, room.entry, tick.radius(her), footing_search).value_or(room.entry);
    her.facing = angle_of(Vec2(room.size) / 2.0F - her.at);
    her.velocity = her.push = {};
    her.act.reset();
    tick.fight = {.since = tick.state.time, .waves = draw_waves(tick)};
    if (room.boss_place) {
        Body boss = make_body(tick, tick.level().boss, *room.boss_place);
        boss.mind.rest = ticks(boss_entrance);
        tick.fight.enemies.push_back(boss);
    }
    tick.events.emplace_back(Entered{static_cast<int>(room.level), tick.state.here().number});
}

// A room is clear when only her host is left.
void open_doors(Tick& tick) {
    Fight& fight = tick.fight;
    if (fight.cleared || !fight.enemies.empty() || !fight.arrivals.empty() ||
        !fight.waves.empty()) {
        return;
    }
    fight.cleared = true;
    ++tick.state.chronicle.rooms_cleared;
    tick.sign(Sign::What::cleared, tick.her());
    if (is_last_room(tick.state) && !tick.setup.is_try_out()) return;
    const Vec2 her = tick.her().at;
    drop_offer(tick, her + limited(tick.room().exit - her, reward_distance));
}

// The door waits for an offer that lies on its step.
void go_through_door(Tick& tick) {
    State& state = tick.state;
    if (!tick.fight.cleared || !state.offer.empty() || state.soul.cast ||
        !within(state.her().at, tick.room().exit, exit_reach)) {
        return;
    }
    if (is_last_room(state)) {
        end_run(tick, {Cause::escaped});
        return;
    }
    ++state.stop;
    enter_room(tick);
}

void carry_over(const Setup& setup, State& fresh, const State& before) {
    const Vec2 place = before.her().at;
    const float radius = setup.rules.kinds[Kind::witch].radius;
    if (const auto footing = footing_near(room_of(setup, fresh), place, radius, 1)) {
        fresh.witch.at = *footing;
    }
}

} // namespace gloam::possess

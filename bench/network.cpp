#include "catalog/games.hpp"
#include "drivers/relay.hpp"
#include "drivers/served.hpp"
#include "games/curse/view/view.hpp"
#include "net/client.hpp"
#include "serving.hpp"

#include <deque>

namespace gloam::bench {
namespace {

constexpr int players = 16;
constexpr int hover_players = 8;

// A yard of dirt, small enough that with a wide cone all see all.
std::string yard_map() {
    constexpr int tiles = 14 * 12;
    std::string cells = "1";
    for (int i = 1; i < tiles; ++i) cells += ",1";
    return R"(<map width="14" height="12" tilewidth="48" tileheight="48"><tileset firstgid="1">)"
           R"(<tile id="0" type="ground"><properties>)"
           R"(<property name="surface" value="dirt"/></properties></tile>)"
           R"(</tileset><layer><data encoding="csv">)" +
           cells +
           R"(</data></layer><objectgroup>)"
           R"(<object type="spawn" x="300" y="300"/></objectgroup></map>)";
}

// She never stops: she walks or runs, looks about, and turns when she is blocked or bored.
struct Walker {
    Walker(const std::string& address, const Path& folder, int number)
        : client({.address = address, .seats_folder = folder}, online_games()), random(number) {}

    void tick() {
        if (const auto next = client.take_match()) match = next->session();
        if (match) walk(dynamic_cast<Session<curse::Setup, curse::Input, curse::View>&>(*match));
        client.poll();
    }

    void walk(auto& session) {
        const curse::View view = session.view(0);
        in_view = view.witches.size();
        if (glm::length(view.self.body.velocity) < 1 || random.chance(0.01F)) {
            input.move = random.direction();
            input.gait = random.chance(0.25F) ? curse::Gait::run : curse::Gait::walk;
        }
        const float facing = input.facing.value_or(0);
        const float gaze = angle_of(input.move) + 0.6F * std::sin(2 * seconds(view.time));
        input.facing = turn_between(0, facing + 0.15F * turn_between(facing, gaze));
        input.aim = 6 + std::sin(seconds(view.time));
        session.advance(std::span(&input, 1));
    }

    Client client;
    Random random;
    std::unique_ptr<AnySession> match;
    curse::Input input;
    std::size_t in_view = 0;
};

// A bot drives for her, and so she fires, flames and dashes all the time.
struct Pilot {
    Pilot(const std::string& address, const Path& folder, int /*number*/)
        : client({.address = address, .autopilot = true, .seats_folder = folder}, online_games()) {}

    void tick() {
        if (auto next = client.take_match()) match = std::move(next);
        if (match) match->tick_unattended();
        client.poll();
    }

    Client client;
    std::shared_ptr<JoinedMatch> match;
};

struct Load {
    double bytes_a_second = 0;
    double server_percent = 0;
    double in_view = 0;
};

template <class Player>
Load measure_load(std::size_t count, const std::vector<std::string>& flags, PathFaults path = {}) {
    constexpr Ticks measured = std::chrono::seconds(20);
    const TemporaryFolder home;
    const Served server(flags);
    const Relay relay(server.port, path);
    std::deque<Player> all;
    for (int i = 0; all.size() < count; ++i) all.emplace_back(relay.address(), home.path(), i);
    auto due = Clock::now();
    const auto tick = [&] {
        std::this_thread::sleep_until(due += std::chrono::duration_cast<Clock::duration>(one_tick));
        for (Player& player : all) {
            player.tick();
            if (player.client.phase() == Client::Phase::closed)
                throw Error("{}", player.client.farewell());
        }
    };
    while (all[0].client.lobby().members.size() < count) tick();
    for (int i = 0; i < ticks_a_second; ++i) tick();
    for (Player& player : all) player.client.send(Ready{});
    while (!std::ranges::all_of(all, [](const Player& one) { return one.match != nullptr; }))
        tick();
    for (int i = 0; i < 3 * ticks_a_second; ++i) tick();

    Load load;
    const auto each = static_cast<double>(count);
    const std::size_t bytes = relay.traffic().bytes_to_clients;
    const Milliseconds cpu = cpu_time_of(server.process);
    for (Ticks time{}; time < measured; ++time) {
        tick();
        if constexpr (std::is_same_v<Player, Walker>) {
            for (const Walker& walker : all)
                load.in_view += static_cast<double>(walker.in_view) / each / measured.count();
        }
    }
    load.bytes_a_second =
        static_cast<double>(relay.traffic().bytes_to_clients - bytes) / each / seconds(measured);
    load.server_percent = 100 * ((cpu_time_of(server.process) - cpu) / measured);
    return load;
}

// Over a slow line each snapshot builds on an older one, and news is repeated for longer.
void measure_hover(benchmark::State& state) {
    using std::chrono::milliseconds;
    const std::vector<std::string> flags{"--game", "hover", "--bots", "0"};
    const Load near = measure_load<Pilot>(hover_players, flags);
    const Load far =
        measure_load<Pilot>(hover_players, flags, {milliseconds(75), milliseconds(15)});
    state.counters["hover_bytes_a_second"] = near.bytes_a_second;
    state.counters["hover_far_bytes_a_second"] = far.bytes_a_second;
    state.counters["hover_cpu_percent"] = near.server_percent;
}

} // namespace

void network(benchmark::State& state) {
    TemporaryFolder folder;
    const Path rules = folder.write("rules.toml", deathless);
    const Path all_round =
        folder.write("wide.toml", std::string(deathless) + "[sight]\ncone = 360\nreach = 20\n");
    while (state.KeepRunning()) {
        const Load village = measure_load<Walker>(players, {"--rules", rules});
        const Load yard = measure_load<Walker>(
            players, {"--rules", all_round, "--map", folder.write("yard.tmx", yard_map())});
        state.counters["bytes_a_second"] = village.bytes_a_second;
        state.counters["server_cpu_percent"] = village.server_percent;
        state.counters["crowded_bytes_a_second"] = yard.bytes_a_second;
        state.counters["crowded_cpu_percent"] = yard.server_percent;
        state.counters["crowded_others_in_view"] = yard.in_view;
        measure_hover(state);
    }
}

void replay_size(benchmark::State& state) {
    TemporaryFolder folder;
    const auto match = online_games().front().host(
        {.rules = folder.write("rules.toml", deathless), .bots = players}, 0);
    while (state.KeepRunning()) {
        for (Ticks time = one_tick; time < std::chrono::minutes(10); ++time) match->tick();
        state.counters["replay_mb"] = static_cast<double>(match->replay().size()) / 1e6;
    }
}

} // namespace gloam::bench

// Many full rooms of Curse on the real server, from one scripted load generator.

#include "catalog/games.hpp"
#include "drivers/served.hpp"
#include "games/curse/game.hpp"
#include "net/client.hpp"
#include "net/inputs.hpp"
#include "serving.hpp"

#include <sched.h>
#include <unistd.h>

#include <csignal>
#include <deque>

namespace gloam::bench {

namespace {

constexpr std::size_t players_a_room = 16;

// She walks, runs and looks about blindly, and acknowledges each snapshot without decoding it.
class ScriptedWitch : public JoinedMatch {
public:
    explicit ScriptedWitch(unsigned epoch) : packet_{.epoch = epoch}, random_(++made) {}

    void take_snapshot(std::string_view body) override {
        BitReader in(body);
        in.bits(epoch_bits);
        packet_.receipt = {static_cast<int>(in.bits(sequence_bits)), 1'000'000};
        ++snapshots;
    }
    std::string inputs_to_send() override {
        return std::exchange(is_due_, false) ? packet_.written() : "";
    }
    [[nodiscard]] bool has_begun() const override { return packet_.receipt.sequence.has_value(); }
    std::unique_ptr<AnySession> session() override { return nullptr; }

    // As a client does on a good line, she repeats the two inputs before.
    void tick_unattended() override {
        if (packet_.count == 0 || random_.chance(0.02F)) {
            input_.move = random_.direction();
            input_.gait = random_.chance(0.25F) ? curse::Gait::run : curse::Gait::walk;
        }
        const float sway = 0.6F * std::sin(static_cast<float>(++packet_.count) / 30);
        input_.facing = turn_between(0, angle_of(input_.move) + sway);
        if (packet_.inputs.size() == 4) packet_.inputs.erase(packet_.inputs.begin());
        packet_.inputs.push_back(input_);
        is_due_ = true;
    }

    static inline std::uint64_t made = 0;
    static inline double snapshots = 0;

private:
    InputPacket<curse::Input> packet_;
    curse::Input input_;
    Random random_;
    bool is_due_ = false;
};

std::span<const OnlineGame> scripted_games() {
    static const OnlineGame game = [] {
        OnlineGame curse = online_games().front();
        curse.join = [](std::string_view, const Attendance& one) -> std::shared_ptr<JoinedMatch> {
            return std::make_shared<ScriptedWitch>(one.epoch);
        };
        return curse;
    }();
    return {&game, 1};
}

class Crowd {
public:
    void add_room(const std::string& address) {
        const std::string room = fmt::format("room {}", clients_.size());
        for (std::size_t i = 0; i < players_a_room; ++i) {
            clients_.emplace_back(JoinRequest{.address = address,
                                              .name = std::to_string(i),
                                              .room = room,
                                              .seats_folder = folder_.path()},
                                  scripted_games());
        }
        matches_.resize(clients_.size());
        run_until([&] {
            return std::all_of(
                clients_.end() - players_a_room, clients_.end(),
                [](const Client& one) { return one.phase() == Client::Phase::joined; });
        });

        for (auto one = clients_.end() - players_a_room; one != clients_.end(); ++one)
            one->send(Ready{});
    }
    void wait_for_matches() {
        run_until([&] { return std::ranges::count(matches_, nullptr) == 0; });
    }
    void run_for(Clock::duration time) {
        run_until([end = Clock::now() + time] { return Clock::now() >= end; });
    }
    // Once the server has said goodbye, nobody has to wait to tell it so.
    void hear_farewells() {
        eventually([&] {
            for (Client& client : clients_) client.poll();
            return std::ranges::all_of(
                clients_, [](const Client& one) { return one.phase() == Client::Phase::closed; });
        });
    }

private:
    void run_until(const auto& holds) {
        constexpr auto round = std::chrono::duration_cast<Clock::duration>(2 * one_tick);
        constexpr int slices = 8;
        for (const auto limit = Clock::now() + std::chrono::minutes(1); !holds();) {
            if (Clock::now() > limit) throw Error("the server's rooms never filled");
            // Real players' packets are spread through the round.
            for (std::size_t slice = 0; slice < slices; ++slice) {
                std::this_thread::sleep_until(
                    due_ = std::max(due_ + round / slices, Clock::now() - round));
                for (std::size_t i = slice; i < clients_.size(); i += slices)
                    play(clients_[i], matches_[i]);
            }
        }
    }
    static void play(Client& client, std::shared_ptr<JoinedMatch>& match) {
        if (auto next = client.take_match()) match = std::move(next);
        for (int tick = 0; match && tick < 2; ++tick) match->tick_unattended();
        client.poll();
        if (client.phase() == Client::Phase::closed) throw Error("{}", client.farewell());
    }

    TemporaryFolder folder_;
    std::deque<Client> clients_;
    std::vector<std::shared_ptr<JoinedMatch>> matches_;
    Clock::time_point due_;
};

double resident_mib(const Process& process) {
    const std::string pages = read_bytes(fmt::format("/proc/{}/statm", process.id()));
    return parse_number<double>(split(pages, ' ').at(1)).value() *
           static_cast<double>(getpagesize()) / mebibyte;
}

void keep_to_last_core(const Process& process) {
    cpu_set_t cores{};
    sched_getaffinity(0, sizeof cores, &cores);
    int last = CPU_SETSIZE - 1;
    while (last > 0 && !CPU_ISSET(last, &cores)) --last;
    CPU_ZERO(&cores);
    CPU_SET(last, &cores);
    if (sched_setaffinity(process.id(), sizeof cores, &cores) != 0)
        throw Error("cannot keep the server to one core");
}

// The server logs, every ten seconds in which there were any, the ticks that were late.
double late_ticks_in(const std::string& log) {
    constexpr std::string_view opening = "overloaded: ";
    double late = 0;
    for (auto at = log.find(opening); at != std::string::npos; at = log.find(opening, at + 1))
        late += std::stod(log.substr(at + opening.size(), 8));
    return late;
}

struct RoomsLoad {
    double cpu_percent = 0;
    double on_time_percent = 0;
    double mib_a_room = 0;
    double snapshots_a_second = 0; // to each player
};

RoomsLoad load_of(int rooms, const Path& rules) {
    constexpr std::chrono::seconds measured{30};
    const Served server({"--game", "curse", "--rooms", std::to_string(rooms), "--rules", rules});
    keep_to_last_core(server.process);
    const double empty = resident_mib(server.process);
    Crowd crowd;
    for (int i = 0; i < rooms; ++i) crowd.add_room(server.address);
    crowd.wait_for_matches();
    crowd.run_for(std::chrono::seconds(11));

    const Milliseconds cpu = cpu_time_of(server.process);
    const double late = late_ticks_in(server.process.err());
    ScriptedWitch::snapshots = 0;
    crowd.run_for(measured);
    const RoomsLoad load{
        100 * ((cpu_time_of(server.process) - cpu) / measured),
        100 - 100 * (late_ticks_in(server.process.err()) - late) / Ticks(measured).count(),
        (resident_mib(server.process) - empty) / rooms,
        ScriptedWitch::snapshots / rooms / players_a_room / static_cast<double>(measured.count())};
    server.process.signal(SIGTERM);
    crowd.hear_farewells();
    return load;
}

double idle_percent() {
    constexpr std::chrono::seconds measured{10};
    const Served server({"--rooms", "50"});
    const Milliseconds cpu = cpu_time_of(server.process);
    std::this_thread::sleep_for(measured);
    return 100 * ((cpu_time_of(server.process) - cpu) / measured);
}

} // namespace

void rooms(benchmark::State& state) {
    TemporaryFolder folder;
    const Path rules = folder.write("rules.toml", deathless);
    while (state.KeepRunning()) {
        const RoomsLoad five = load_of(5, rules);
        const RoomsLoad fifty = load_of(50, rules);
        state.counters["rooms_cpu_percent"] = fifty.cpu_percent;
        state.counters["ticks_on_time_percent"] = fifty.on_time_percent;
        state.counters["mib_a_room"] = fifty.mib_a_room;
        state.counters["snapshots_a_second"] = fifty.snapshots_a_second;
        state.counters["fifty_over_five"] = fifty.cpu_percent / five.cpu_percent;
        state.counters["idle_cpu_percent"] = idle_percent();
    }
}

} // namespace gloam::bench

#include "catalog/games.hpp"
#include "drivers/relay.hpp"
#include "drivers/served.hpp"
#include "games/hover/view/view.hpp"
#include "match/replay_controls.hpp"
#include "match/replay_file.hpp"
#include "net/client.hpp"
#include "net/neighbours.hpp"
#include "support/matchers.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <unistd.h>

#include <csignal>
#include <deque>

namespace gloam {
namespace {

using namespace std::chrono_literals;

// Real servers, and real clients with no window.
class Network : public testing::Test {
protected:
    Process& join(const std::string& address, std::vector<std::string> flags = {}) {
        flags.insert(flags.begin(),
                     {built_program("gloam"), "join", address, "--headless", "--seconds", "300"});
        return clients.emplace_back(flags, std::vector{"XDG_DATA_HOME=" + home.path().string()});
    }
    std::string curse_of(float seconds) {
        return home.write("rules.toml",
                          fmt::format("[curse]\nfirst_time = {0}\nlast_time = {0}\n", seconds));
    }
    static bool logs(Served& server, const std::string& text, std::size_t times = 1) {
        const auto count = [&] {
            const std::string log = server.process.err();
            return (log.size() - replaced(log, text, "").size()) / text.size();
        };
        return eventually([&] { return count() >= times; });
    }
    static std::string first_result(Process& client) {
        eventually([&] { return client.out().ends_with('\n') || !client.is_running(); });
        return std::string(split(client.out(), '\n').front());
    }
    static void expect_refusal(Process& client, const std::string& cause) {
        EXPECT_EQ(client.wait(), 1) << cause;
        EXPECT_THAT(client.err(), testing::MatchesRegex("gloam: [^\n]*" + cause + "[^\n]*\n"));
    }

    TemporaryFolder home;
    std::deque<Process> clients;
};

TEST_F(Network, SixteenClientsFinishAMatchAgreeOnTheWinnerAndStartAnother) {
    Served server({"--rules", curse_of(1)});
    // Nobody can begin while this one is there, unready.
    std::optional<Client> doorkeeper;
    doorkeeper.emplace(JoinRequest{.address = server.address, .seats_folder = home.path()},
                       online_games());
    const auto has_members = [&](std::size_t count) {
        return eventually([&] {
            doorkeeper->poll();
            return doorkeeper->lobby().members.size() == count;
        });
    };
    ASSERT_TRUE(has_members(1));
    for (int i = 0; i < 16; ++i) join(server.address, {"--autopilot"});
    ASSERT_TRUE(has_members(17));
    doorkeeper.reset();

    const std::string result = first_result(clients.front());
    EXPECT_THAT(result, mentions("\"game\":\"curse\"", "\"winners\":["));
    for (Process& client : clients) EXPECT_EQ(first_result(client), result);
    EXPECT_TRUE(logs(server, "a match begins, for 16 with 0 bots", 2));
}

TEST_F(Network, AMatchItsMapAndItsReplayCrossALossyPathThatDropsLargeDatagrams) {
    Served server({"--rules", curse_of(1), "--bots", "3", "--password", "toadstool"});
    const Relay relay(server.port, {75ms, 15ms, 0.05F, 1200});
    const Path replay = home.path() / "match.replay";
    Process& client = join(relay.address(), {"--name", "Ada", "--autopilot", "--password",
                                             "toadstool", "--record", replay});
    EXPECT_THAT(first_result(client), mentions("outcome")) << client.err();
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(replay); }));
    EXPECT_EQ(relay.traffic().too_large, 0);
    EXPECT_THAT(relay.traffic().from_clients,
                testing::AllOf(mentions("Ada"), testing::Not(mentions("toadstool"))));
    EXPECT_EQ(
        Process({built_program("gloam"), "replay", replay, "--screenshot", home.path() / "a.png"})
            .wait(),
        0);
}

// No round is shorter than a minute, nearly all of which this spends asleep.
TEST_F(Network, ARoundOfHoverCrossesALossyPathAndItsReplayAgreesWithItsScores) {
    Served server({"--game", "hover", "--bots", "2", "--rules",
                   home.write("minute.toml", "[round]\nlength = 60\n")});
    const Relay relay(server.port, {75ms, 15ms, 0.05F, 1200});
    const Path file = home.path() / "round.replay";
    Process& client = join(relay.address(), {"--name", "Ada", "--autopilot", "--record", file});
    const std::string result = first_result(client);
    ASSERT_THAT(result, mentions("\"game\":\"hover\"", "\"seconds\":60.0")) << client.err();
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(file); }));
    EXPECT_EQ(relay.traffic().too_large, 0);

    const auto session = find_game("hover").watch(parse_replay(read_bytes(file)));
    session->playback()->seek(session->playback()->length());
    const hover::View last =
        dynamic_cast<Session<hover::Setup, hover::Input, hover::View>&>(*session).view(0);
    const std::vector<int>& scores = last.outcome.value().scores;
    EXPECT_THAT(result, mentions(fmt::format("\"scores\":[{}]", fmt::join(scores, ","))));
}

TEST_F(Network, AClientThatStallsOrCrashesHasItsSeatAgainAndOneThatLeavesFreesIt) {
    Served server(
        {"--rules",
         home.write("safe.toml",
                    "[curse]\nfirst_time = 600\n[melee]\ncost = 1000\n[hands]\nthrow_cost = 1000"),
         "--bots", "1"});
    Process& first = join(server.address, {"--name", "Ada"});
    ASSERT_TRUE(logs(server, "a match begins"));
    first.signal(SIGSTOP);
    std::this_thread::sleep_for(10s);
    first.signal(SIGCONT);
    std::this_thread::sleep_for(6s);
    EXPECT_TRUE(first.is_running()) << first.err();
    EXPECT_THAT(server.process.err(), testing::Not(mentions("lost")));

    first.signal(SIGKILL);
    first.wait();
    Process& second = join(server.address, {"--name", "Ada"});
    ASSERT_TRUE(logs(server, "Ada is back"));
    Process& other = join(server.address, {"--name", "Ada"});
    ASSERT_TRUE(logs(server, "Ada 2 has joined"));
    second.signal(SIGTERM);
    EXPECT_EQ(second.wait(), 0);
    EXPECT_THAT(first_result(other), mentions("\"winners\":[1]"));
}

TEST_F(Network, EachWayOfNotGettingInHasItsOwnMessage) {
    const Served locked({"--password", "toad"});
    expect_refusal(join(locked.address), "needs a password");
    expect_refusal(join(locked.address, {"--password", "frog"}), "password is wrong");
    expect_refusal(join("[::1]:7813"), "IPv6");
    const Relay black_hole(locked.port, {.loss = 1});
    expect_refusal(join(black_hole.address()), "nobody answers");

    const auto future = listen_on("127.0.0.1", 0, 1);
    Process& old = join(fmt::format("127.0.0.1:{}", future->port()));
    eventually([&] {
        if (const auto arrival = future->poll(10ms))
            future->send(arrival->link, R"(M{"version":999,"new":1})", Delivery::surely);
        return !old.is_running();
    });
    expect_refusal(old, "newer version");
}

TEST_F(Network, AFullRoomSaysSo) {
    const Served server;
    std::deque<Client> crowd;
    for (int i = 0; i < 25; ++i) {
        Client& newest = crowd.emplace_back(
            JoinRequest{.address = server.address, .seats_folder = home.path()}, online_games());
        ASSERT_TRUE(eventually([&] {
            for (Client& client : crowd) client.poll();
            return newest.phase() != Client::Phase::connecting;
        }));
    }
    EXPECT_EQ(crowd[23].phase(), Client::Phase::joined);
    EXPECT_EQ(crowd[24].farewell(), "the room is full");
}

TEST_F(Network, AServerThatStopsTellsItsPlayersAndOneThatDiesIsNoHang) {
    for (const auto& [signal, cause] : {std::pair(SIGTERM, "shut down"),
                                        std::pair(SIGKILL, "connection to the server was lost")}) {
        Served server;
        Process& client = join(server.address);
        ASSERT_TRUE(logs(server, "a match begins"));
        server.process.signal(signal);
        expect_refusal(client, cause);
        EXPECT_EQ(server.process.wait(), signal == SIGTERM ? 0 : 128 + SIGKILL);
    }
}

TEST_F(Network, OversizedPacketsAndOddNamesHarmNeitherTheOthersNorTheLog) {
    Served server({"--rules", curse_of(1), "--bots", "1"});
    const auto rude = connect_to("127.0.0.1", server.port);
    ASSERT_TRUE(eventually([&] {
        const auto arrival = rude->poll(10ms);
        if (arrival && arrival->kind == Arrival::Kind::connected) {
            rude->send(arrival->link, packet_of(Hello{"\x1b[2J{}\n\u200b%n"}), Delivery::surely);
            rude->send(arrival->link, std::string(100000, 'M'), Delivery::once);
            rude->send(arrival->link, "nonsense", Delivery::surely);
        }
        return arrival && arrival->kind == Arrival::Kind::disconnected;
    }));
    EXPECT_THAT(first_result(join(server.address)), mentions("outcome"));
    EXPECT_THAT(server.process.err(), testing::AllOf(mentions(": [2J{} %n has joined\n"),
                                                     testing::Not(mentions("\x1b"))));
}

TEST_F(Network, TheServerTakesAConfigUnderItsFlagsAndRefusesBadOnes) {
    curse_of(1);
    const Served server(
        {"--config",
         home.write("server.toml", "port = 1\nrules = 'rules.toml'\npassword = 'toad'\nbots = 1")});
    EXPECT_THAT(first_result(join(server.address, {"--password", "toad"})),
                mentions("\"seconds\":1.0"));
    const auto refusal = [](const std::vector<std::string>& flags) {
        return refusal_of([&] { return Served(flags).port; });
    };
    EXPECT_THAT(refusal({"--config", home.write("typo.toml", "\nroms = 2")}),
                mentions("typo.toml:2", "rooms"));
    EXPECT_THAT(refusal({"--map", "nowhere.tmx"}), mentions("nowhere.tmx"));
    EXPECT_THAT(refusal({"--skill", "hrad"}), mentions("hard"));
    EXPECT_THAT(refusal({"--game", "hovre"}), mentions("hover"));
    EXPECT_THAT(refusal({"--game", "hover", "--bots", "8"}), mentions("0 to 7"));
}

// A thread has a network namespace of its own, which the processes that it starts inherit.
TEST_F(Network, AGameOnTheLocalNetworkIsListed) {
    bool could_isolate = false;
    std::vector<Listing> found;
    std::jthread([&] {
        could_isolate = unshare(CLONE_NEWNET) == 0;
        if (!could_isolate) return;
        const auto script = fmt::format("ip link add far type veth peer name near netns {} && ip "
                                        "address add 10.77.0.2/24 dev far && "
                                        "ip link set far up && exec \"$0\" --password toad",
                                        gettid());
        Process server({"unshare", "--net", "sh", "-c", script, built_program("gloam-server")});
        ASSERT_TRUE(eventually([&] { return !server.out().empty() || !server.is_running(); }));
        ASSERT_EQ(
            Process({"sh", "-c", "ip address add 10.77.0.1/24 dev near && ip link set near up"})
                .wait(),
            0)
            << server.err();
        EXPECT_THAT(own_addresses(), testing::ElementsAre("10.77.0.1"));
        const Process host({built_program("gloam"), "join", "10.77.0.2", "--headless", "--name",
                            "Ada", "--room", "attic", "--password", "toad"},
                           {"XDG_DATA_HOME=" + home.path().string()});
        LocalSearch search;
        eventually([&] {
            found = search.poll();
            return !found.empty() && found[0].players > 0;
        });
    }).join();
    if (!could_isolate) GTEST_SKIP() << "making a network namespace needs root";
    EXPECT_THAT(found, testing::ElementsAre(
                           testing::FieldsAre("curse", "attic", "Ada", 1, true, "10.77.0.2:7813")));
}

} // namespace
} // namespace gloam

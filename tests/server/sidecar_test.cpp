#include "catalog/games.hpp"
#include "drivers/process.hpp"
#include "net/client.hpp"
#include "support/matchers.hpp"

#include <httplib.h>

#include <csignal>

namespace gloam {
namespace {

// A stand-in for Agones' sidecar, on loopback. Like it, it counts only a call whose body is {}.
class StandIn {
public:
    StandIn() {
        server_.Post("/.*", [this](const httplib::Request& request, httplib::Response& response) {
            const std::scoped_lock lock(mutex_);
            response.status = is_up ? 200 : 503;
            if (request.body == "{}") calls_.push_back((is_up ? "" : "refused ") + request.path);
        });
        port = server_.bind_to_any_port("127.0.0.1");
        thread_ = std::thread([this] { server_.listen_after_bind(); });
        eventually([&] { return server_.is_running(); });
    }
    ~StandIn() {
        server_.stop();
        thread_.join();
    }

    int count(const std::string& call) {
        const std::scoped_lock lock(mutex_);
        return static_cast<int>(std::ranges::count(calls_, call));
    }
    std::vector<std::string> changes_of_state() {
        const std::scoped_lock lock(mutex_);
        std::vector<std::string> calls = calls_;
        std::erase_if(calls,
                      [](const std::string& one) { return one == "/health" || one[0] != '/'; });
        return calls;
    }

    std::atomic<bool> is_up = true;
    int port = 0;

private:
    std::mutex mutex_;
    std::vector<std::string> calls_;
    httplib::Server server_;
    std::thread thread_;
};

class InAFleet : public testing::Test {
protected:
    void start() {
        server.emplace(std::vector<std::string>{built_program("gloam-server"), "--bind",
                                                "127.0.0.1", "--port", "0"},
                       std::vector{fmt::format("AGONES_SDK_HTTP_PORT={}", sidecar.port)});
        ASSERT_TRUE(eventually([&] { return server->out().ends_with('\n'); }));
        address = split(trimmed(server->out()), ' ').back();
    }
    std::unique_ptr<Client> join(const std::string& name) {
        auto client = std::make_unique<Client>(
            JoinRequest{.address = address, .name = name, .seats_folder = seats.path()},
            online_games());
        eventually([&] {
            client->poll();
            return client->phase() != Client::Phase::connecting;
        });
        return client;
    }
    bool hears(const std::string& call, int times = 1) {
        return eventually([&] { return sidecar.count(call) >= times; });
    }

    StandIn sidecar;
    TemporaryFolder seats;
    std::optional<Process> server;
    std::string address;
};

TEST_F(InAFleet, TheServerIsReadyThenAllocatedAndShutDownOnceTheLastHasLeft) {
    start();
    ASSERT_TRUE(hears("/health"));
    EXPECT_THAT(sidecar.changes_of_state(), testing::ElementsAre("/ready"));
    auto ada = join("Ada");
    auto bea = join("Bea");
    ada.reset();
    ASSERT_TRUE(hears("/health", sidecar.count("/health") + 1));
    EXPECT_THAT(sidecar.changes_of_state(), testing::ElementsAre("/ready", "/allocate"));
    bea.reset();
    ASSERT_TRUE(hears("/shutdown"));
    EXPECT_THAT(join("Cleo")->farewell(), mentions("shutting down"));
    server->signal(SIGTERM);
    EXPECT_EQ(server->wait(), 0);
    EXPECT_THAT(sidecar.changes_of_state(),
                testing::ElementsAre("/ready", "/allocate", "/shutdown"));
}

TEST_F(InAFleet, ALateSidecarHoldsUpNoPlayerAndGetsEveryCallInOrder) {
    sidecar.is_up = false;
    start();
    EXPECT_EQ(join("Ada")->phase(), Client::Phase::joined);
    ASSERT_TRUE(hears("refused /ready", 2));
    sidecar.is_up = true;
    ASSERT_TRUE(hears("/shutdown"));
    EXPECT_THAT(sidecar.changes_of_state(),
                testing::ElementsAre("/ready", "/allocate", "/shutdown"));
    EXPECT_THAT(server->err(), mentions("did not take /ready (status 503)"));
}

TEST(Sidecar, APortThatIsNoneIsRefused) {
    Process server({built_program("gloam-server"), "--bind", "127.0.0.1", "--port", "0"},
                   {"AGONES_SDK_HTTP_PORT=http"});
    EXPECT_EQ(server.wait(), 1);
    EXPECT_THAT(server.err(), mentions("AGONES_SDK_HTTP_PORT", "65535"));
}

} // namespace
} // namespace gloam

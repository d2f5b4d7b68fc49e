#include "net/server.hpp"

#include "net/switchboard.hpp"

namespace gloam {

struct Server::Parts {
    // A few more links than members, so that whoever finds it full can be told so.
    static constexpr std::size_t links_a_room = 24;
    static constexpr std::size_t spare_links = 16;

    Parts(ServerOptions given, std::span<const OnlineGame> games)
        : options(std::move(given)),
          transport(
              listen_on(options.bind, options.port, options.rooms * links_a_room + spare_links)),
          switchboard(options, games, *transport) {}

    // However much is waiting, the next tick gets its turn.
    void take_arrivals() {
        constexpr int most_at_once = 5000;
        for (int i = 0; i < most_at_once; ++i) {
            const auto arrival = transport->poll({});
            if (!arrival) return;
            switchboard.take(*arrival);
        }
    }

    void wait_until(Clock::time_point due) {

        constexpr std::chrono::milliseconds doze{6};
        while (switchboard.callers() > crowd_of_links && Clock::now() + doze < due) {
            std::this_thread::sleep_for(doze);
            take_arrivals();
        }
        std::this_thread::sleep_until(due);
        take_arrivals();
    }

    void note_ticks(int count, bool are_late) {
        constexpr int between_warnings = 10 * ticks_a_second;
        late_ticks += are_late ? count : 0;
        counted_ticks += count;
        if (counted_ticks < between_warnings) return;
        if (late_ticks > 0)
            options.log(fmt::format("overloaded: {} of the last {} ticks were late", late_ticks,
                                    counted_ticks));
        counted_ticks = late_ticks = 0;
    }

    ServerOptions options;
    std::unique_ptr<Transport> transport;
    Switchboard switchboard;
    int counted_ticks = 0;
    int late_ticks = 0;
};

Server::Server(ServerOptions options, std::span<const OnlineGame> games)
    : parts_(std::make_unique<Parts>(std::move(options), games)) {}

Server::~Server() = default;

int Server::port() const { return parts_->transport->port(); }

Occupancy Server::occupancy() const { return parts_->switchboard.occupancy(); }

void Server::admit_nobody() { parts_->switchboard.admit_nobody(); }

void Server::run(const std::function<bool()>& should_stop) {
    // Inputs come, and snapshots go, only every second tick. Waking once for both ticks delays
    // nothing, and spares a start from cold caches.
    constexpr int ticks_a_round = 2;
    constexpr auto round = std::chrono::duration_cast<Clock::duration>(ticks_a_round * one_tick);
    constexpr std::chrono::milliseconds nap{200};
    Transport& transport = *parts_->transport;
    Switchboard& switchboard = parts_->switchboard;
    for (auto due = Clock::now(); !should_stop(); due += round) {
        if (switchboard.is_idle()) {
            if (const auto arrival = transport.poll(nap)) switchboard.take(*arrival);
            due = Clock::now();
        }
        // After a long stall the match goes on from where it was, rather than racing to catch up.
        due = std::max(due, Clock::now() - nap);
        parts_->wait_until(due);
        switchboard.tick(ticks_a_round, [&] { parts_->take_arrivals(); });
        transport.flush();
        parts_->note_ticks(ticks_a_round, Clock::now() > due + round);
    }
    switchboard.dismiss_everyone("the server has shut down");
    linger(transport, std::chrono::seconds(1));
}

} // namespace gloam

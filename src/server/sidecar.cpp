#include "server/sidecar.hpp"

#include "core/error.hpp"
#include "core/log.hpp"
#include "core/text.hpp"

#include <httplib.h>

namespace gloam {

namespace {

class SidecarLine {
public:
    explicit SidecarLine(int port) : client_("127.0.0.1", port) {
        constexpr std::chrono::seconds patience{1};
        client_.set_connection_timeout(patience);
        client_.set_read_timeout(patience);
        client_.set_write_timeout(patience);
    }

    // A call with no body would be answered, but not counted. Of failures running, one is logged.
    bool post(const std::string& path) {
        const httplib::Result answer = client_.Post(path, "{}", "application/json");
        const bool is_taken = answer && answer->status == 200;
        if (!std::exchange(is_failing_, !is_taken) && !is_taken) {
            log_line(fmt::format("Agones did not take {} ({}); trying again", path,
                                 answer ? fmt::format("status {}", answer->status) : "no answer"));
        }
        return is_taken;
    }

private:
    httplib::Client client_;
    bool is_failing_ = false;
};

} // namespace

Sidecar::Sidecar(int port)
    : thread_([this, port](const std::stop_token& stop) { run(stop, port); }) {}

bool Sidecar::note(Occupancy occupancy) {
    const std::scoped_lock lock(mutex_);
    has_looped_ = true;
    if (occupancy > furthest_) {
        furthest_ = occupancy;
        changed_.notify_one();
    }
    return furthest_ == Occupancy::deserted;
}

void Sidecar::run(const std::stop_token& stop, int port) {
    constexpr std::chrono::seconds between_health{2};
    constexpr std::chrono::milliseconds between_tries{250};
    constexpr auto calls = std::to_array({"/ready", "/allocate", "/shutdown"}); // by Occupancy
    SidecarLine line(port);
    std::size_t made = 0;
    for (auto health_due = Clock::now(); !stop.stop_requested();) {
        std::unique_lock lock(mutex_);
        const Occupancy known = furthest_;
        const bool is_well =
            made > 0 && Clock::now() >= health_due && std::exchange(has_looped_, false);
        lock.unlock();
        if (is_well) {
            health_due = Clock::now() + between_health;
            line.post("/health");
        }
        const auto owes_a_call = [&] { return made <= static_cast<std::size_t>(known); };
        if (owes_a_call() && line.post(calls.at(made))) {
            log_line(fmt::format("Agones took {}", calls.at(made++)));
            continue;
        }
        const bool tries_soon = owes_a_call() || health_due <= Clock::now();
        lock.lock();
        changed_.wait_until(lock, stop, tries_soon ? Clock::now() + between_tries : health_due,
                            [&] { return furthest_ != known; });
    }
}

std::optional<int> sidecar_port() {
    const char* const given = std::getenv("AGONES_SDK_HTTP_PORT");
    if (given == nullptr || *given == '\0') return std::nullopt;
    const auto port = parse_number<int>(given);
    if (!port || *port < 1 || *port > UINT16_MAX) {
        throw Error("AGONES_SDK_HTTP_PORT must be a port from 1 to 65535, not {}",
                    in_quotes(given));
    }
    return port;
}

} // namespace gloam

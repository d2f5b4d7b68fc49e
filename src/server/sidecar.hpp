#pragma once

#include "net/server.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace gloam {

// Tells Agones' sidecar on this machine how the server is, from a thread of its own, so that no
// tick ever waits for it. A call that fails is tried again, and those after it wait their turn.
class Sidecar {
public:
    explicit Sidecar(int port);

    // Call each time round the server's loop. Says whether the server's work is done.
    bool note(Occupancy occupancy);

private:
    void run(const std::stop_token& stop, int port);

    std::mutex mutex_; // never held during a call
    std::condition_variable_any changed_;
    Occupancy furthest_ = Occupancy::unused;
    bool has_looped_ = false; // since it last called /health
    std::jthread thread_;
};

// From AGONES_SDK_HTTP_PORT, if that is set. One that is no port is an Error.
std::optional<int> sidecar_port();

} // namespace gloam

#include "core/program.hpp"

#include "core/error.hpp"

#include <csignal>

namespace gloam {
namespace {

// A signal handler can reach nothing but a global.
volatile std::sig_atomic_t stop_signal = 0;

} // namespace

int run_program(std::string_view name, const std::function<void()>& body) {
    try {
        body();
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}: {}\n", name, error.what());
        return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
    }
}

void catch_stop_signals() {
    for (const int signal : {SIGINT, SIGTERM}) {
        static_cast<void>(std::signal(signal, [](int) { stop_signal = 1; }));
    }
}

bool stop_was_asked() { return stop_signal != 0; }

} // namespace gloam

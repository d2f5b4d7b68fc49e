#include "catalog/games.hpp"
#include "core/log.hpp"
#include "core/program.hpp"
#include "server/settings.hpp"
#include "server/sidecar.hpp"

#include <iostream>

namespace gloam {
namespace {

void serve(ServerOptions options) {
    options.log = log_line;
    catch_stop_signals();
    const std::optional<int> agones = sidecar_port();
    Server server(options, online_games());
    std::cout << "listening on " << options.bind << ':' << server.port() << '\n' << std::flush;
    std::optional<Sidecar> sidecar;
    if (agones) sidecar.emplace(*agones);
    // Once it has asked to be shut down, it waits for Kubernetes' signal.
    server.run([&] {
        if (sidecar && sidecar->note(server.occupancy())) server.admit_nobody();
        return stop_was_asked();
    });
    log_line("stopped");
}

} // namespace
} // namespace gloam

int main(int argc, char** argv) {
    return gloam::run_program("gloam-server", [&] {
        const auto request = gloam::read_server_settings({argv + 1, argv + argc});
        if (const auto* text = std::get_if<std::string>(&request)) {
            std::cout << *text;
        } else {
            gloam::serve(std::get<gloam::ServerOptions>(request));
        }
    });
}

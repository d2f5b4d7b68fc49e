#include "catalog/games.hpp"
#include "core/log.hpp"
#include "core/program.hpp"
#include "server/settings.hpp"

#include <iostream>

namespace gloam {
namespace {

void serve(ServerOptions options) {
    options.log = log_line;
    catch_stop_signals();
    Server server(options, online_games());
    std::cout << "listening on " << options.bind << ':' << server.port() << '\n' << std::flush;
    server.run(stop_was_asked);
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

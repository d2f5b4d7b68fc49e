// `gloam join`, with a window or without.

#include "app/online_pages.hpp"
#include "core/error.hpp"
#include "core/program.hpp"

#include <iostream>
#include <thread>

namespace gloam {
namespace {

void join_without_a_window(Join plan) {
    constexpr auto tick_length = std::chrono::duration_cast<Clock::duration>(one_tick);
    // After a stall she goes on from now, rather than sending a flood of inputs.
    constexpr auto longest_catch_up = 6 * tick_length;
    plan.request.wants_replays = !plan.record.empty();
    catch_stop_signals();
    Visit visit(std::move(plan));
    Client& client = visit.client();
    std::shared_ptr<JoinedMatch> match;
    for (auto due = Clock::now(); !stop_was_asked() && !visit.has_stayed_long_enough();) {
        if (match) match->tick_unattended();
        if (const auto report = visit.poll()) {
            std::cout << json_line(client.game_of_match().name, *report) << '\n' << std::flush;
        }
        if (client.phase() == Client::Phase::closed) throw Error("{}", client.farewell());
        if (auto next = client.take_match()) match = std::move(next);
        visit.ready_up();
        due = std::max(due + tick_length, Clock::now() - longest_catch_up);
        std::this_thread::sleep_until(due);
    }
    if (client.phase() == Client::Phase::connecting && !stop_was_asked()) {
        throw Error("nobody had answered by the time that --seconds ran out");
    }
}

} // namespace

void run(const Join& command) {
    if (command.headless) {
        join_without_a_window(command);
        return;
    }
    App app(Window::Kind::on_display, Profile());
    app.go_to(connecting_page(app, command));
    app.run();
}

} // namespace gloam

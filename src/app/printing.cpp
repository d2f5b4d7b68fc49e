// The commands that need no window.

#include "app/command.hpp"
#include "core/error.hpp"
#include "match/simulate.hpp"

#include <unistd.h>

#include <cstdio>

namespace gloam {
namespace {

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        throw Error("cannot write to standard output; is the disk full?");
    }
}

// Shown only on a terminal, and wiped before anything else is printed.
class ProgressBar {
public:
    explicit ProgressBar(std::size_t total) : total_(total), shown_(isatty(STDERR_FILENO) != 0) {
        show(0);
    }
    ~ProgressBar() { wipe(); }
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void show(std::size_t done) const {
        constexpr std::size_t width = 40;
        if (!shown_) return;
        const std::string filled(width * done / total_, '#');
        fmt::print(stderr, "\r[{:.<{}}] {} of {}", filled, width, done, total_);
    }
    void wipe() const {
        if (shown_) static_cast<void>(std::fputs("\r\x1b[K", stderr));
    }

private:
    std::size_t total_;
    bool shown_;
};

} // namespace

void run(const Simulate& command) {
    const bool records = !command.record.empty();
    if (records && command.matches != 1)
        throw UsageError("--record is for one match; leave out --matches, and choose it by --seed");
    const Simulation simulation = command.game->simulation(command.match);
    if (records && !simulation.record) throw UsageError("{} has no replays", command.game->name);
    if (records) write_file(command.record, simulation.record(command.match.seed));
    std::vector<std::string> skills(simulation.seats);
    for (std::size_t seat = 0; seat < skills.size(); ++seat)
        skills[seat] = command.match.skill_in(seat);
    BalanceReport balance(simulation.measures, skills);

    const bool as_json = command.json || command.events;
    const ProgressBar progress(command.matches);
    std::size_t done = 0;
    const Batch batch{command.match.seed, command.matches, command.events, usable_cores()};
    simulate(simulation, batch, [&](const MatchReport& report) {
        progress.wipe();
        if (as_json) print(json_line(command.game->name, report) + '\n');
        balance.add(report);
        progress.show(++done);
    });
    progress.wipe();
    if (!as_json) print(balance.text());
}

void run(const PrintRules& command) { print(command.game->rules_text()); }
void run(const PrintText& command) { print(command.text); }

} // namespace gloam

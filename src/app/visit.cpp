#include "app/visit.hpp"

#include "catalog/games.hpp"
#include "net/neighbours.hpp"

namespace gloam {

Visit::Visit(Join plan, std::unique_ptr<BackgroundServer> own_server)
    : plan_(std::move(plan)), own_server_(std::move(own_server)),
      client_(plan_.request, online_games()) {}

std::optional<MatchReport> Visit::poll() {
    client_.poll();
    for (Chat& line : client_.take_chat()) chat_.add(std::move(line));
    auto report = client_.take_report();
    if (report) replay_.clear();
    if (auto replay = client_.take_replay()) {
        replay_ = std::move(*replay);
        if (!plan_.record.empty()) write_file(std::exchange(plan_.record, {}), replay_);
    }
    return report;
}

void Visit::ready_up() {
    if (client_.phase() == Client::Phase::joined && !client_.self().ready) client_.send(Ready{});
}

bool Visit::has_stayed_long_enough() const {
    return plan_.stay && Clock::now() - began_ >= *plan_.stay;
}

std::vector<std::string> Visit::addresses() const {
    std::vector<std::string> found = own_server_ ? own_addresses() : std::vector<std::string>{};
    if (found.empty()) return {plan_.request.address};
    if (own_server_->port() == usual_port) return found;
    for (std::string& address : found) address += ":" + std::to_string(own_server_->port());
    return found;
}

} // namespace gloam

#pragma once

#include "net/hosting.hpp"
#include "net/joining.hpp"

namespace gloam {

template <Online G> OnlineGame erased_online(const AnyGame& game) {
    const auto host = [](const MatchOptions& options,
                         std::uint64_t seed) -> std::unique_ptr<HostedMatch> {
        return std::make_unique<Hosting<G>>(options, seed);
    };
    const auto join = [](std::string_view charter, unsigned epoch,
                         bool autopilot) -> std::shared_ptr<JoinedMatch> {
        return std::make_shared<Joining<G>>(Joining<G>::setup_in(charter), epoch, autopilot);
    };
    return {&game, G::Wire::fewest_seats, G::Wire::most_seats, host, join};
}

} // namespace gloam

#pragma once

#include "net/hosting.hpp"
#include "net/joined_screen.hpp"

namespace gloam {

template <Online G> OnlineGame erased_online(const AnyGame& game) {
    const auto host = [](const MatchOptions& options,
                         std::uint64_t seed) -> std::unique_ptr<HostedMatch> {
        return std::make_unique<Hosting<G>>(options, seed);
    };
    const auto join = [](std::string_view charter,
                         const Attendance& attendance) -> std::shared_ptr<JoinedMatch> {
        return std::make_shared<JoinedScreen<G>>(Joining<G>::setup_in(charter), attendance);
    };
    using Wire = typename G::Wire;
    return {.game = &game,
            .fewest_seats = Wire::fewest_seats,
            .most_seats = Wire::most_seats,
            .most_at_a_screen = Wire::most_at_a_screen,
            .between_snapshots = Wire::between_snapshots,
            .host = host,
            .join = join};
}

} // namespace gloam

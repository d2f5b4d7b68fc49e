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
    OnlineGame online{&game, G::Wire::fewest_seats, G::Wire::most_seats, 1, host, join};
    if constexpr (requires { G::most_at_a_screen; }) online.most_at_a_screen = G::most_at_a_screen;
    return online;
}

} // namespace gloam

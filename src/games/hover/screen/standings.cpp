#include "games/hover/screen/standings.hpp"

namespace gloam::hover {

std::vector<Standing> standings_of(std::span<const Craft> craft) {
    std::vector<Standing> all;
    all.reserve(craft.size());
    for (const Craft& one : craft) all.push_back({one.seat, one.points, 1, one.has_left});
    const auto merit = [](const Standing& one) { return std::pair(!one.has_left, one.points); };
    std::ranges::stable_sort(all, std::greater(), merit);
    for (std::size_t i = 1; i < all.size(); ++i) {
        all[i].rank =
            merit(all[i]) == merit(all[i - 1]) ? all[i - 1].rank : static_cast<int>(i) + 1;
    }
    return all;
}

std::string ordinal(int rank) {
    constexpr auto endings = std::to_array<const char*>({"st", "nd", "rd", "th"});
    return std::to_string(rank) + endings.at(static_cast<std::size_t>(std::clamp(rank, 1, 4) - 1));
}

} // namespace gloam::hover

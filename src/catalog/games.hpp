#pragma once

#include "match/any_game.hpp"
#include "net/online_game.hpp"

#include <span>

namespace gloam {

std::span<const AnyGame> all_games();

std::span<const OnlineGame> online_games();

// An unknown name is a UsageError.
const AnyGame& find_game(std::string_view name);

} // namespace gloam

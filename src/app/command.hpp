#pragma once

#include "core/time.hpp"
#include "match/any_game.hpp"
#include "net/client.hpp"

#include <variant>

namespace gloam {

struct OpenMenus {};

struct Play {
    const AnyGame* game = nullptr;
    MatchOptions match{};
    std::optional<std::uint64_t> seed{}; // none draws a fresh one
    Path screenshot{};
    Seconds at{};
    Path record{};
    bool tutorial = false;
};

struct Join {
    JoinRequest request{};
    Path record{};
    bool headless = false;
    std::optional<Seconds> stay{}; // she leaves after this long
};

struct WatchReplay {
    Path file{};
    Path screenshot{};
    Seconds at{};
};

struct Simulate {
    const AnyGame* game = nullptr;
    MatchOptions match{};
    std::size_t matches = 1;
    bool json = false;
    bool events = false;
    Path record{};
};

struct PrintRules {
    const AnyGame* game = nullptr;
};

struct DescribeMap {
    Path file{};
    bool json = false;
};

struct RenderMap {
    Path file{};
    Path picture{};
};

struct CheckMap {
    const AnyGame* game = nullptr;
    Path file{};
    std::string rules{};
};

struct NewMap {
    const AnyGame* game = nullptr;
    Path folder{};
};

// The answer to --help or --version.
struct PrintText {
    std::string text;
};

using Command = std::variant<OpenMenus, Play, Join, WatchReplay, Simulate, PrintRules, DescribeMap,
                             RenderMap, CheckMap, NewMap, PrintText>;

// The arguments are those after the program's name. Wrong ones are a UsageError.
Command parse_command(std::vector<std::string> arguments);

void run(const OpenMenus& command);
void run(const Play& command);
void run(const Join& command);
void run(const WatchReplay& command);
void run(const Simulate& command);
void run(const PrintRules& command);
void run(const DescribeMap& command);
void run(const RenderMap& command);
void run(const CheckMap& command);
void run(const NewMap& command);
void run(const PrintText& command);

} // namespace gloam

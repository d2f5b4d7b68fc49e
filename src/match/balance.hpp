#pragma once

#include "core/time.hpp"
#include "core/tree.hpp"
#include "match/outcome.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace gloam {

// What a game counted over one match, by name.
using Tally = std::map<std::string, double, std::less<>>;

// One line of a balance report. Each game declares its own.
struct Measure {
    // A median is of the matches that counted the thing at all.
    enum class Kind { each_match, greatest, share, median };

    std::string title;
    Kind kind = Kind::each_match;
    std::string count;
    std::string out_of{}; // for a share
};

// One match played by bots.
struct MatchReport {
    std::uint64_t seed = 0;
    Ticks length{};
    Outcome outcome{};
    Tally tally{};
    Tree events{}; // a list, where they were asked for
    bool is_solo = false;
};

// One of those events, but for its time.
Tree event_entry(std::string_view type,
                 std::initializer_list<std::pair<std::string_view, Tree>> fields);

std::string json_line(std::string_view game, const MatchReport& report);

// Sums up many matches for whoever tunes a game.
class BalanceReport {
public:
    BalanceReport(std::vector<Measure> measures, std::vector<std::string> skill_by_seat);

    void add(const MatchReport& match);
    [[nodiscard]] std::string text() const;

private:
    [[nodiscard]] bool is_solo() const { return skill_by_seat_.size() == 1; }
    [[nodiscard]] std::string figure(const Measure& measure) const;

    std::vector<Measure> measures_;
    std::vector<std::string> skill_by_seat_;
    std::vector<Ticks> lengths_;
    std::map<Result, int> results_;
    std::map<std::string, int> wins_by_skill_;
    Tally totals_;
    Tally greatest_;
    std::map<std::string, std::vector<double>, std::less<>> counts_;
};

} // namespace gloam

#include "match/balance.hpp"

#include "core/encode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gloam {
namespace {

double count_in(const Tally& tally, std::string_view name) {
    const auto found = tally.find(name);
    return found == tally.end() ? 0 : found->second;
}

std::string share_text(double part, double whole) {
    if (whole == 0) return "none";
    return fmt::format("{:.1f}% ({:.0f} of {:.0f})", 100 * part / whole, part, whole);
}

std::string median_text(std::vector<double> counts) {
    std::ranges::sort(counts);
    const double median = (counts[counts.size() / 2] + counts[(counts.size() - 1) / 2]) / 2;
    return fmt::format("median {:.1f} (from {:.1f} to {:.1f})", median, counts.front(),
                       counts.back());
}

std::string length_text(Ticks length) { return clock_text(length.count() / ticks_a_second); }

} // namespace

Tree event_entry(std::string_view type,
                 std::initializer_list<std::pair<std::string_view, Tree>> fields) {
    Tree table = Tree::table();
    table.add("type", encode(type));
    for (const auto& [name, value] : fields) table.add(name, value);
    return table;
}

std::string json_line(std::string_view game, const MatchReport& report) {
    Tree line = Tree::table();
    line.add("game", encode(game));
    line.add("seed", encode(report.seed));
    line.add("seconds", encode(reported_seconds(report.length)));
    line.add("outcome", encode(report.outcome.result));
    if (!report.is_solo) line.add("winners", encode(report.outcome.winners));
    if (!report.outcome.scores.empty()) line.add("scores", encode(report.outcome.scores));
    if (report.events.is<Tree::List>()) line.add("events", report.events);
    return to_json(line);
}

BalanceReport::BalanceReport(std::vector<Measure> measures, std::vector<std::string> skill_by_seat)
    : measures_(std::move(measures)), skill_by_seat_(std::move(skill_by_seat)) {
    for (const std::string& skill : skill_by_seat_) wins_by_skill_[skill] = 0;
}

void BalanceReport::add(const MatchReport& match) {
    lengths_.push_back(match.length);
    ++results_[match.outcome.result];
    if (match.outcome.result == Result::won && !match.is_solo) {
        ++wins_by_skill_[skill_by_seat_[match.outcome.winners.front()]];
    }
    for (const auto& [name, count] : match.tally) {
        totals_[name] += count;
        counts_[name].push_back(count);
        greatest_[name] = std::max(greatest_[name], count);
    }
}

std::string BalanceReport::text() const {
    std::string out;
    const auto row = [&](std::string_view title, const std::string& value) {
        out += fmt::format("{:<36}{}\n", title, value);
    };
    const auto matches = static_cast<double>(lengths_.size());
    if (is_solo()) {
        row("Runs", fmt::format("{}, by the {} bot", lengths_.size(), skill_by_seat_.front()));
    } else {
        row("Matches", fmt::format("{}, of {} bots", lengths_.size(), skill_by_seat_.size()));
    }
    if (lengths_.empty()) return out;
    for (const auto& [result, count] : results_) {
        row(fmt::format("  {}", name_of(result)), share_text(count, matches));
    }
    std::vector<Ticks> sorted = lengths_;
    std::ranges::sort(sorted);
    const Ticks median = (sorted[sorted.size() / 2] + sorted[(sorted.size() - 1) / 2]) / 2;
    row("Median length", fmt::format("{} (from {} to {})", length_text(median),
                                     length_text(sorted.front()), length_text(sorted.back())));
    for (const auto& [skill, wins] : wins_by_skill_) {
        if (!is_solo()) row(fmt::format("Won by {} bots", skill), share_text(wins, matches));
    }
    for (const Measure& measure : measures_) row(measure.title, figure(measure));
    return out;
}

std::string BalanceReport::figure(const Measure& measure) const {
    const double total = count_in(totals_, measure.count);
    if (measure.kind == Measure::Kind::share) {
        return share_text(total, count_in(totals_, measure.out_of));
    }
    if (measure.kind == Measure::Kind::median) {
        const auto counts = counts_.find(measure.count);
        return counts == counts_.end() ? "none" : median_text(counts->second);
    }
    if (measure.kind == Measure::Kind::greatest) {
        return fmt::format("{:.1f}", count_in(greatest_, measure.count));
    }
    return fmt::format("{:.1f} a {} ({:.0f} in all)", total / static_cast<double>(lengths_.size()),
                       is_solo() ? "run" : "match", total);
}

} // namespace gloam

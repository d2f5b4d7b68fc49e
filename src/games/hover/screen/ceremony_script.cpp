#include "games/hover/screen/ceremony_script.hpp"

#include <fmt/core.h>

namespace gloam::hover {
namespace {

constexpr Seconds ceremony_opening{1.6F};

} // namespace

std::vector<Craft> without_awards(const Setup& setup, const View& view) {
    std::vector<Craft> craft = view.craft;
    if (!view.outcome) return craft;
    for (const Awarded& awarded : awards_for(setup, view.craft)) {
        craft[awarded.player].points -= awarded.points;
    }
    return craft;
}

std::string verdict(const Setup& setup, std::span<const Seat> winners) {
    const auto name = [&](std::size_t i) { return setup.seats[winners[i]].name; };
    switch (winners.size()) {
    case 0: return "Nobody is left to win";
    case 1: return name(0) + " wins!";
    case 2: return fmt::format("{} and {} share the win!", name(0), name(1));
    case 3: return fmt::format("{}, {} and {} share the win!", name(0), name(1), name(2));
    default: return fmt::format("{} share the win!", winners.size());
    }
}

CeremonyScript::CeremonyScript(const Setup& setup, const View& last)
    : before_awards_(without_awards(setup, last)) {
    presentations_.reserve(all_awards.size());
    for (const Awarded& awarded : awards_for(setup, last.craft)) {
        if (presentations_.empty() || presentations_.back().award != awarded.award) {
            const int count = last.craft[awarded.player].record.*all_awards.at(awarded.award).count;
            presentations_.push_back({drumroll(), awarded.award, count, awarded.points});
        }
        presentations_.back().to.push_back(awarded.player);
    }
}

Seconds CeremonyScript::drumroll() const {
    return ceremony_opening + Presentation::length * static_cast<float>(presentations_.size());
}

const Presentation* CeremonyScript::presentation_at(Seconds time) const {
    for (const Presentation& one : presentations_) {
        if (time >= one.from && time < one.from + Presentation::length) return &one;
    }
    return nullptr;
}

// The row is sorted afresh only once an award's points are all counted.
std::vector<Contender> CeremonyScript::row_at(Seconds time) const {
    std::vector<Craft> craft = before_awards_;
    std::vector<Contender> row(craft.size());
    const auto sort_toward = [&](float part) {
        float place = 0;
        for (const Standing& standing : standings_of(craft)) {
            Contender& one = row[standing.seat];
            one.standing = standing;
            one.place = std::lerp(one.place, place++, part);
        }
    };
    sort_toward(1);
    for (const Presentation& one : presentations_) {
        const Seconds since = time - one.from;
        if (since < Presentation::lands) break;
        const float counted =
            saturate((since - Presentation::lands) / (Presentation::counted - Presentation::lands));
        for (const Seat seat : one.to) {
            craft[seat].points += static_cast<int>(static_cast<float>(one.points) * counted);
            row[seat].standing.points = craft[seat].points;
            row[seat].medals.push_back(one.award);
        }
        if (counted < 1) break;
        sort_toward(
            smooth(Presentation::counted.count(), Presentation::length.count(), since.count()));
    }
    return row;
}

std::optional<std::string_view> CeremonyScript::sound_between(Seconds before, Seconds now) const {
    constexpr int ticks_an_award = 8;
    std::optional<std::string_view> due;
    const auto at = [&](Seconds time, std::string_view effect) {
        if (before < time && time <= now) due = effect;
    };
    for (const Presentation& one : presentations_) {
        at(one.from, "award");
        const Seconds step = (Presentation::counted - Presentation::lands) / ticks_an_award;
        for (int i = 0; i < ticks_an_award; ++i)
            at(one.from + Presentation::lands + step * i, "points_tick");
    }
    at(drumroll(), "drumroll");
    at(crowning(), "winner");
    return due;
}

} // namespace gloam::hover

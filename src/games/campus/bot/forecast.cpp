#include "games/campus/bot/forecast.hpp"

#include "games/campus/view/beat.hpp"
#include "games/campus/view/sight.hpp"

namespace gloam::campus::bot {
namespace {

constexpr float margin = 0.4F; // tiles

bool may_face(const Officer& before, const Officer& now, const Officer& after, Vec2 offset,
              Degrees vision) {
    const float back = turn_between(now.facing, before.facing);
    const float on = turn_between(now.facing, after.facing);
    const float half = vision.half_radians() + std::atan2(margin, glm::length(offset));
    const float turn = turn_between(now.facing, angle_of(offset));
    return turn >= std::min({back, on, 0.0F}) - half && turn <= std::max({back, on, 0.0F}) + half;
}

} // namespace

Forecast::Forecast(const OfficerRules& rules, const Floor& floor, Visit now,
                   const OpenGates& may_open, Ticks beat)
    : rules_(&rules), floor_(&floor), next_(std::move(now)), may_open_(may_open), beat_(beat) {}

Forecast::Moment& Forecast::moment(int beat) {
    while (std::cmp_less_equal(moments_.size(), beat)) {
        moments_.push_back({next_, next_, Grid<std::uint8_t>(floor_->size * 2)});
        moments_.back().doors_open.ajar |= may_open_;
        for (Ticks time{}; time < beat_; ++time) go_about(*rules_, *floor_, next_);
    }
    return moments_[beat];
}

Peril Forecast::peril(Cell spot, int beat) {
    std::uint8_t& known = moment(beat).perils[spot];
    if (known == 0) {
        const Vec2 point = (Vec2(spot) + 1.0F) / 2.0F;
        const std::vector<Officer>& officers = visit_at(beat).officers;
        const float reach = std::max(rules_->sight, rules_->hearing) + margin;
        Peril worst = Peril::none;
        for (std::size_t i = 0; i < officers.size() && worst != Peril::always; ++i) {
            if (!within(officers[i].at, point, reach) || floor_->patrols[i].is_sentry) continue;
            worst = std::max(worst, peril_from(i, point, beat));
        }
        known = static_cast<std::uint8_t>(static_cast<int>(worst) + 1);
    }
    return static_cast<Peril>(known - 1);
}

Peril Forecast::peril_from(std::size_t officer, Vec2 point, int beat) {
    const Visit& visit = moment(beat).doors_open;
    const Officer& before = visit_at(std::max(beat - 1, 0)).officers[officer];
    const Officer& now = visit.officers[officer];
    const Officer& after = visit_at(beat + 1).officers[officer];
    if (!(before.is_watchful() || after.is_watchful()) || visit.her.grace > beat_ * (beat + 1)) {
        return Peril::none;
    }
    if (within(now.at, point, brushing + margin)) return Peril::always;

    Peril peril = within(now.at, point, rules_->hearing + margin) ? Peril::if_upright : Peril::none;
    if (!may_face(before, now, after, point - now.at, rules_->vision)) return peril;

    const Sight sight{*rules_, *floor_, visit};
    const Vec2 nearer = glm::normalize(now.at - point) * margin;
    for (const Vec2 off : {nearer, right_of(nearer), -right_of(nearer)}) {
        if (!sight.reaches(now.at, point + off, false)) continue;
        if (sight.reaches(now.at, point + off, true)) return Peril::always;
        peril = Peril::if_upright;
    }
    return peril;
}

} // namespace gloam::campus::bot

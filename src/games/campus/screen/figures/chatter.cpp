#include "games/campus/screen/figures/chatter.hpp"

namespace gloam::campus {
namespace {

constexpr float earshot = 11;
constexpr float overhearing = 7;
constexpr Seconds between_musings{11};

std::optional<Remark> remark_on(Duty duty) {
    switch (duty) {
    case Duty::listening: return Remark::heard;
    case Duty::startled: return Remark::spotted;
    case Duty::looking: return Remark::lost;
    case Duty::tempted: return Remark::donut;
    default: return std::nullopt;
    }
}

int urgency_of(Remark remark) {
    if (remark == Remark::idle) return 0;
    return remark == Remark::spotted ? 2 : 1;
}

std::optional<std::size_t> nearest_on_patrol(const Visit& visit, Vec2 point, float reach) {
    std::optional<std::size_t> nearest;
    for (std::size_t i = 0; i < visit.officers.size(); ++i) {
        const Officer& officer = visit.officers[i];
        if (officer.duty != Duty::patrolling || !within(officer.at, point, reach)) continue;
        nearest = i;
        reach = glm::distance(officer.at, point);
    }
    return nearest;
}

} // namespace

void Chatter::take(const Floor& floor, const View& view) {
    const Visit& visit = view.visit;
    if (!std::holds_alternative<Walking>(view.mode)) {
        hush();
        return;
    }
    for (const Event& event : view.events) {
        if (const auto* reacted = std::get_if<Reacted>(&event)) {
            if (const auto remark = remark_on(reacted->duty))
                offer(floor, visit, reacted->officer, *remark);
        }
        const auto* sign = std::get_if<Sign>(&event);
        if (sign == nullptr || sign->what != Sign::What::lights_off) continue;
        if (const auto officer = nearest_on_patrol(visit, sign->at, earshot))
            offer(floor, visit, *officer, Remark::dark);
    }
    quiet_ = speech_.is_over() ? quiet_ + one_tick : no_ticks;
    if (quiet_ < ticks(between_musings)) return;
    if (const auto officer = nearest_on_patrol(visit, visit.her.at, overhearing))
        offer(floor, visit, *officer, Remark::idle);
}

void Chatter::offer(const Floor& floor, const Visit& visit, std::size_t officer, Remark remark) {
    if (officer >= visit.officers.size()) return;
    if (!within(visit.officers[officer].at, visit.her.at, earshot)) return;
    const bool changes_his_tune = officer == speaker_ && remark != remark_;
    if (!speech_.is_over() && !changes_his_tune && urgency_of(remark) <= urgency_of(remark_))
        return;
    const Persona persona = floor.patrols[officer].persona;
    speech_ = {remark_of(speaker_of(persona), remark, said_[persona][remark]++)};
    speaker_ = officer;
    remark_ = remark;
    quiet_ = no_ticks;
}

} // namespace gloam::campus

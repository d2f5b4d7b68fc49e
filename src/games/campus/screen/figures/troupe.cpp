#include "games/campus/screen/figures/troupe.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

std::size_t place_in_troupe(Speaker who) {
    return static_cast<std::size_t>(who) - static_cast<std::size_t>(Speaker::sprocket);
}

bool shines_torch(Speaker who, Act act) {
    const bool is_idle_handed = act == Act::at_ease || act == Act::eat || act == Act::drift ||
                                act == Act::collar || act == Act::triumph;
    return who >= Speaker::pruitt && !is_idle_handed;
}

} // namespace

const Troupe& Troupe::shipped() {
    static const Troupe troupe;
    return troupe;
}

Troupe::Troupe() : motions_(data_path("campus/motions.toml")) {
    for (const Act act : every<Act>()) acts_[act] = &motions_[name_of(act)];
    for (const Look look : every<Look>())
        looks_[look] = &motions_[fmt::format("face_{}", name_of(look))];
    for (const Speaker who : every<Speaker>()) {
        if (who < Speaker::sprocket) continue;
        members_.push_back({Puppet(fmt::format("campus/art/cast/{}", name_of(who)), motions_),
                            &motions_[fmt::format("gait_{}", name_of(who))]});
    }
}

const Troupe::Member& Troupe::member(Speaker who) const {
    return members_.at(place_in_troupe(who));
}

void Troupe::act(Pose& pose, Speaker who, Act act, float cycles, float weight) const {
    if (manner_of(act).repeats) {
        acts_[act]->loop(pose, cycles, weight);
    } else {
        acts_[act]->play(pose, cycles, weight);
    }
    if (act == Act::walk) member(who).gait->loop(pose, cycles, weight);
    if (act == Act::tiptoe) acts_[Act::crouch]->play(pose, 0, weight);
    if (shines_torch(who, act)) motions_["torch"].play(pose, 0, weight);
}

void Troupe::wear(Pose& pose, Speaker who, Look look, float time) const {
    constexpr float between_blinks = 3.7F;
    constexpr float blink = 0.11F;
    const float own_time = time + 1 + 0.3F * static_cast<float>(place_in_troupe(who));
    const bool blinks = look == Look::calm && std::fmod(own_time, between_blinks) < blink;
    looks_[blinks ? Look::shut : look]->play(pose, 0);
}

Posed Troupe::posed(Speaker who, const Pose& pose, const Footing& footing) const {
    const Puppet& figure = puppet(who);
    Posed posed = figure.posed(pose, footing);
    const auto sole = [&](std::string_view name) {
        return figure.peg(posed, name).value_or(Placement{.at = footing.at}).at.y;
    };
    const float ground = footing.at.y - pose[whole_figure].up * footing.size / footing.unit;
    const float drop = ground - std::max(sole("sole_a"), sole("sole_b"));
    for (Placement& part : posed.parts) part.at.y += drop;
    return posed;
}

float height_of(Speaker who) {
    constexpr std::array heights{72.0F, 79.0F, 82.0F, 71.0F, 86.0F, 80.0F, 85.0F, 85.0F};
    return heights.at(place_in_troupe(who));
}

} // namespace gloam::campus

#include "games/curse/bot/strangers.hpp"

#include "core/overloaded.hpp"

namespace gloam::curse::bot {
namespace {

constexpr Ticks longest_guess = ticks(Seconds{1});
constexpr Ticks grudge = ticks(Seconds{8});
constexpr float same_place = 1.5F;

// Whether a noise of this kind comes from where a witch stands.
bool betrays_a_witch(Noise::Kind kind) {
    using enum Noise::Kind;
    constexpr std::array telling{step,      swing,      toss,        drink,
                                 door_open, door_close, teleport_in, heartbeat};
    return std::ranges::find(telling, kind) != telling.end();
}

} // namespace

Vec2 Stranger::place_at(Ticks time) const {
    return at + velocity * seconds(std::min(time - sensed, longest_guess));
}

const Stranger* Strangers::find(StrangerId id) const {
    const auto found = std::ranges::find(all_, id, &Stranger::id);
    return found != all_.end() ? &*found : nullptr;
}

void Strangers::take_in(const Glimpse& glimpse) {
    startling_ = false;
    for (Stranger& stranger : all_) {
        if (stranger.figure &&
            std::ranges::count(glimpse.witches, stranger.figure->tag, &Figure::tag) == 0) {
            stranger.figure.reset();
        }
    }
    for (const Figure& figure : glimpse.witches) see(figure, glimpse);
    for (const Event& event : glimpse.events) {
        on(
            event, [&](const Noise& noise) { hear(noise, glimpse.time); },
            [&](const Hit& hit) { feel(hit, glimpse.time); },
            [&](const Deflect& deflect) {
                if (deflect.first) blame(deflect.at, same_place, glimpse.time);
            },
            [](const auto&) {});
    }
    forget(glimpse);
}

void Strangers::see(const Figure& figure, const Glimpse& glimpse) {
    const auto followed = std::ranges::find_if(
        all_, [&](const Stranger& one) { return one.figure && one.figure->tag == figure.tag; });
    Stranger* known =
        followed != all_.end() ? &*followed : likeliest_at(figure.at, glimpse.time, same_place);
    const bool is_another = known == nullptr || (known->figure && known->figure->tag != figure.tag);
    Stranger& stranger = is_another ? meet(figure.at, glimpse.time) : *known;
    stranger.sensed = glimpse.time;
    stranger.at = figure.at;
    // A push is over too soon to be worth following.
    stranger.velocity = limited(figure.velocity, rules_->run.speed);
    stranger.figure = figure;

    const Vec2 to_me = glimpse.self.body.at - figure.at;
    if (!in_arc(to_me, figure.facing, rules_->sight.cone)) return;
    const float distance = glm::length(to_me);
    if (distance < rules_->sight.reach && glimpse.self.cover != Cover::hidden) {
        stranger.has_seen_me = true;
    }
    if (figure.swing && distance < 2 * rules_->melee.reach) {
        stranger.hostile_until = glimpse.time + grudge;
    }
}

void Strangers::hear(const Noise& noise, Ticks time) {
    if (noise.kind == Noise::Kind::death) {
        std::erase_if(all_, [&](const Stranger& one) {
            return !one.figure && within(one.at, noise.at, same_place);
        });
    }
    const bool her_own = noise.mine && noise.kind != Noise::Kind::heartbeat;
    if (her_own || !betrays_a_witch(noise.kind)) return;
    if (noise.kind == Noise::Kind::step && !random_.chance(skill_.alertness)) return;
    Stranger* known = likeliest_at(noise.at, time, same_place);
    Stranger& stranger = known != nullptr ? *known : meet(noise.at, time);
    if (stranger.sensed == time) return;
    const Vec2 pace = (noise.at - stranger.at) / seconds(time - stranger.sensed);
    stranger.velocity = limited(pace, rules_->run.speed);
    stranger.at = noise.at;
    stranger.sensed = time;
}

// A wound tells which way its dealer stood. Fire tells nothing.
void Strangers::feel(const Hit& hit, Ticks time) {
    if (!hit.target) {
        Stranger* const victim = hit.by ? likeliest_at(hit.at, time, same_place) : nullptr;
        if (victim != nullptr && hit.with.kind == Harm::Kind::backstab) victim->wounded = true;
        return;
    }
    const bool thrown = hit.with.kind == Harm::Kind::item;
    if (thrown && rules_->items[hit.with.item].effect<AreaDamage>() != nullptr) return;
    const float distance = thrown ? rules_->hands.throw_range / 2 : rules_->melee.reach;
    blame(hit.at - hit.direction * distance, distance, time);
}

void Strangers::blame(Vec2 place, float doubt, Ticks time) {
    Stranger* known = likeliest_at(place, time, doubt);
    Stranger& culprit = known != nullptr ? *known : meet(place, time);
    culprit.hostile_until = time + grudge;
    culprit.has_seen_me = true;
    startling_ = true;
}

// She gives up on someone in time, or on finding nobody where she thought her to be.
void Strangers::forget(const Glimpse& glimpse) {
    std::erase_if(all_, [&](const Stranger& one) {
        const Ticks lost_for = glimpse.time - one.sensed;
        const bool searched =
            lost_for > longest_guess &&
            within(one.place_at(glimpse.time), glimpse.self.body.at, 2 * rules_->body.radius);
        return searched || lost_for > skill_.memory;
    });
}

// The nearest of those who could have got to `place` by now.
Stranger* Strangers::likeliest_at(Vec2 place, Ticks time, float doubt) {
    Stranger* likeliest = nullptr;
    for (Stranger& one : all_) {
        const float range = doubt + rules_->run.speed * seconds(time - one.sensed);
        if (!within(one.at, place, std::min(range, rules_->sight.reach))) continue;
        if (likeliest == nullptr || within(one.at, place, glm::distance(likeliest->at, place))) {
            likeliest = &one;
        }
    }
    return likeliest;
}

Stranger& Strangers::meet(Vec2 place, Ticks time) {
    startling_ = true;
    return all_.emplace_back(Stranger{.id = StrangerId(++meetings_),
                                      .met = time,
                                      .sensed = time,
                                      .at = place,
                                      .reluctance = random_.unit(),
                                      .poised = random_.chance(skill_.poise)});
}

} // namespace gloam::curse::bot

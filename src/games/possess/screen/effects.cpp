#include "games/possess/screen/effects.hpp"

#include "games/possess/screen/perils.hpp"

namespace gloam::possess {
namespace {

// In tiles.
constexpr float light_shake = 0.06F;
constexpr float firm_shake = 0.16F;
constexpr float heavy_shake = 0.32F;

Vec2 head_of(Kind kind, Vec2 feet) {
    return feet - Vec2(0, (is_boss(kind) ? 0.6F : 0.85F) * Troupe::shipped().role(kind).height);
}

} // namespace

void Effects::take(const View& view) {
    her_place_ = view.her().at;
    for (const Event& event : view.events) std::visit([&](const auto& one) { show(one); }, event);
}

void Effects::pass_time(Seconds elapsed, const Ensemble& cast, const Room& room) {
    time_ += elapsed.count();
    shaking_ = eased(shaking_, 0.0F, elapsed, Seconds{0.3F});
    kick_ = eased(kick_, Vec2(0), elapsed, Seconds{0.15F});
    particles_.advance(elapsed);
    traces_.pass_time(elapsed);
    // After a long wait, what would have come and gone meanwhile is left out.
    const Seconds recent = std::min(elapsed, Seconds{0.1F});
    for (const Actor& actor : cast.actors()) {
        if (!actor.dead_for) give_off(recent, actor, room);
    }
}

Vec2 Effects::jolt() const {
    return kick_ + Vec2(flicker(time_ * 5, 1), flicker(time_ * 5, 9)) * shaking_;
}

void Effects::give_off(Seconds elapsed, const Actor& actor, const Room& room) {
    constexpr Each<Decay, float> motes_a_second{{5, 12, 26}};
    constexpr Each<Decay, float> pieces_a_second{{0, 1.2F, 4}};
    const Figure& figure = actor.now;
    const Role& role = Troupe::shipped().role(figure.kind);
    if (figure.vanished) {
        if (figure.kind == Kind::broodmother) particles_.stream("dig", 40, elapsed, {figure.at});
        return;
    }
    if (figure.kind != Kind::hierophant) {
        particles_.stream(room.floor_at(figure.at).wet ? "splash" : "dust", 3 * actor.pace, elapsed,
                          {figure.at});
    }
    const Vec2 head = head_of(figure.kind, figure.at);
    if (figure.is_her) {
        particles_.stream("soul", motes_a_second[figure.decay], elapsed, {figure.at});
        particles_.stream(role.sheds, pieces_a_second[figure.decay], elapsed,
                          {.at = figure.at, .colour = role.colour});
    } else if (figure.temper != Temper::steady && particles_.has(name_of(figure.temper))) {
        particles_.stream(name_of(figure.temper), 5, elapsed, {head});
    }
    if (!figure.doing || figure.doing->beat != Beat::wind_up) return;
    const MoveRules& move = rules_->moves[figure.doing->move];
    if (move.volley || move.spell || move.summons > 0 || figure.doing->charge > 0) {
        const Vec2 hands = glm::mix(figure.at, head, 0.7F) + heading(figure.facing) * figure.radius;
        particles_.stream("gather", 30, elapsed,
                          {.at = hands, .colour = hue::pale_of_side(figure.is_her)});
    }
}

void Effects::shed(const Who& who, int pieces) {
    const Role& role = Troupe::shipped().role(who.kind);
    for (int i = 0; i < pieces; ++i)
        particles_.burst(role.sheds, {.at = who.at, .colour = role.colour});
}

void Effects::quake(const Area& area, float shaking) {
    particles_.burst("slam", {area.at});
    traces_.scar("cracks", area.at, std::min(area.reach * 0.8F, 2.5F));
    shake(shaking);
}

void Effects::show(const Moved& moved) {
    using Moment = Moved::Moment;
    const Who& who = moved.who;
    const Rgb colour = hue::of_side(who.is_her);
    const auto& journey = rules_->moves[moved.move].journey;
    const auto goes_by = [&](Gait gait) { return journey && journey->gait == gait; };
    if (moved.moment == Moment::spoiled) {
        particles_.burst("fizzle", {.at = who.at + waist_high, .colour = white});
    } else if (moved.moment == Moment::wound_up) {
        // A basic move's cost is too small and too frequent to be worth a number.
        if (moved.cost > 0 && moved.move == rules_->kinds[who.kind].special) {
            traces_.count(who.tag, head_of(who.kind, who.at), moved.cost, hue::soul);
            shed(who, 3);
        }
    } else if (goes_by(Gait::blink)) {
        particles_.burst("blink", {.at = who.at, .colour = who.is_her ? hue::soul : hue::ward});
    } else if (goes_by(Gait::leap) || goes_by(Gait::burrow)) {
        if (moved.moment != Moment::landed) {
            particles_.burst("slam", {who.at});
            return;
        }
        const Area area = moved.area.value_or(Area{.at = who.at, .reach = 1});
        traces_.slash(area, colour);
        quake(area, heavy_shake);
    } else if (moved.area && moved.moment == Moment::struck && !goes_by(Gait::dash)) {
        traces_.slash(*moved.area, colour, moved.strike % 2 == 1);
        if (is_boss(who.kind)) shake(light_shake);
    }
}

void Effects::show(const Hit& hit) {
    constexpr float heavy = 25;
    const Who& who = hit.target;
    const Vec2 head = head_of(who.kind, who.at);
    if (hit.blocked) {
        particles_.burst("blocked",
                         {.at = who.at - hit.way * 0.5F, .direction = angle_of(-hit.way)});
        if (hit.damage > 0) traces_.count(who.tag, head, hit.damage, hue::ward);
        return;
    }
    particles_.burst("hit", {.at = who.at,
                             .direction = angle_of(hit.way),
                             .colour = who.is_her ? hue::danger : hue::treasure});
    shed(who, 2);
    if (hit.damage > 0)
        traces_.count(who.tag, head, hit.damage, who.is_her ? rgb(0xff7060) : rgb(0xfff4e0));
    const bool is_heavy = who.is_her || hit.fatal || hit.damage >= heavy;
    kick_ = hit.way * (is_heavy ? firm_shake : light_shake);
    if (is_heavy) shake(who.is_her ? firm_shake : light_shake);
}

void Effects::show(const Died& died) {
    const Who& who = died.who;
    particles_.burst("death", {who.at});
    shed(who, 6);
    if (who.kind == Kind::witch) {
        particles_.burst("possessed", {who.at});
        shake(heavy_shake);
    } else if (is_boss(who.kind)) {
        shed(who, 30);
        particles_.burst("blast", {.at = who.at, .colour = hue::treasure});
        traces_.ripple(who.at, 7, hue::treasure);
        quake({.at = who.at, .reach = 3}, 2 * heavy_shake);
    } else {
        traces_.scar("remains", who.at, 0.45F + rules_->kinds[who.kind].radius * 0.7F);
    }
}

void Effects::show(const Possessed& possessed) {
    particles_.burst("blink", {.at = possessed.from, .colour = hue::soul});
    particles_.burst("possessed", {possessed.host.at});
    traces_.ripple(possessed.host.at, 1.8F, hue::soul);
    shake(light_shake);
}

void Effects::show(const Left& left) {
    const Who& host = left.host;
    particles_.burst("blink", {.at = host.at, .colour = hue::soul});
    if (left.way != Left::Way::thrown_out) return;
    particles_.burst("blast", {.at = host.at, .colour = hue::soul});
    traces_.ripple(host.at, 2.6F, hue::danger);
    traces_.count(witch_tag, head_of(Kind::witch, her_place_), left.damage, rgb(0xff7060));
    shed(host, 10);
    shake(1.5F * heavy_shake);
}

void Effects::show(const MissileEnded& ended) {
    particles_.burst("fizzle", {.at = ended.at, .colour = colour_of(ended.kind)});
    if (ended.splash > 0) traces_.ripple(ended.at, ended.splash, colour_of(ended.kind));
}

void Effects::show(const HazardSprang& sprang) {
    const Area& area = sprang.area;
    switch (sprang.kind) {
    case HazardKind::stones: quake(area, light_shake); break;
    case HazardKind::shockwave: quake({.at = area.at, .reach = 2}, firm_shake); break;
    case HazardKind::roots: traces_.scar("cracks", area.at, 0.8F * area.reach); break;
    case HazardKind::venom: traces_.ripple(area.at, area.reach, hue::sorcery); break;
    case HazardKind::beam:
    case HazardKind::halo: shake(light_shake); break;
    case HazardKind::sigil:
    case HazardKind::blast: {
        const Rgb colour = sprang.hers ? hue::soul : hue::sorcery;
        particles_.burst("blast", {.at = area.at, .colour = colour});
        traces_.slash(area, colour);
        shake(sprang.kind == HazardKind::blast ? firm_shake : light_shake);
    }
    }
}

void Effects::show(const Upgraded& /*upgraded*/) {
    particles_.burst("mended", {.at = her_place_, .colour = hue::treasure});
    traces_.ripple(her_place_, 1.6F, hue::treasure);
}

void Effects::show(const Salvaged& salvaged) {
    particles_.burst("mended", {.at = her_place_, .colour = hue::soul});
    if (salvaged.health > 0)
        traces_.count(witch_tag, head_of(Kind::witch, her_place_), salvaged.health, hue::soul,
                      true);
}

void Effects::show(const Sign& sign) {
    using What = Sign::What;
    const Vec2 at = sign.who.at;
    switch (sign.what) {
    case What::recharged: traces_.ripple(her_place_, 1.2F, hue::pale_soul); break;
    case What::decayed:
        shed(sign.who, 10);
        particles_.burst("possessed", {at});
        shake(light_shake);
        break;
    case What::tempered: traces_.ripple(at, 1.1F, hue::frenzy); break;
    case What::arrived: particles_.burst("blink", {.at = at, .colour = rgb(0xc090ff)}); break;
    case What::phase:
        shed(sign.who, 20);
        traces_.ripple(at, 6, hue::frenzy);
        shake(heavy_shake);
        break;
    case What::dropped: particles_.burst("blink", {.at = at, .colour = hue::treasure}); break;
    case What::mended: particles_.burst("mended", {.at = her_place_, .colour = hue::soul}); break;
    case What::dread: traces_.ripple(at, rules_->offers.dread_radius, rgb(0xc090ff)); break;
    default: break; // the rest are for the HUD, and for the ear
    }
}

} // namespace gloam::possess

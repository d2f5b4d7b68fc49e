#include "games/possess/screen/pageant.hpp"

namespace gloam::possess {
namespace {

constexpr std::size_t pageant_foes = 4;
constexpr Vec2 pageant_ring{3.4F, 3.2F};
constexpr float pageant_decay = 0.085F; // of a host, each second
constexpr float leaves_at = 0.12F;

Who who_in_pageant(const Figure& figure) {
    return {figure.tag, figure.kind, figure.decay, figure.is_her, figure.at, figure.facing};
}

Seconds length_of_beat(const Rules& rules, const Figure& figure, const Doing& doing) {
    const MoveRules& move = rules.moves[doing.move];
    if (doing.beat == Beat::wind_up)
        return move.wind_up + (figure.is_her ? Seconds{} : rules.enemies.tell);
    return doing.beat == Beat::strike ? move.strike : move.recovery;
}

} // namespace

Pageant::Pageant(const Setup& setup, Id<Room> room, Vec2 middle)
    : rules_(&setup.rules), middle_(middle) {
    const KindRules& witch = rules_->kinds[Kind::witch];
    view_.where.room = room;
    view_.figures.push_back({.is_her = true,
                             .at = middle,
                             .facing = pi / 2,
                             .radius = witch.radius,
                             .pool = {0.8F * witch.health, witch.health}});
    for (std::size_t i = 0; i < pageant_foes; ++i) view_.figures.push_back(newcomer());
}

Figure Pageant::newcomer() {
    const Kind kind = host_kinds.at(static_cast<std::size_t>(last_tag_) % host_kinds.size());
    const KindRules& rules = rules_->kinds[kind];
    ++last_tag_;
    return {.tag = last_tag_,
            .kind = kind,
            .at = middle_ +
                  heading(full_turn * static_cast<float>(last_tag_) / pageant_foes) * pageant_ring,
            .radius = rules.radius,
            .pool = {rules.health, rules.health}};
}

const View& Pageant::step() {
    ++view_.time;
    view_.events.clear();
    view_.telegraphs.clear();
    play_her_part();
    for (std::size_t i = 1; i < view_.figures.size(); ++i) play_foe(view_.figures[i], i);
    for (Figure& figure : view_.figures) {
        go_on_with_move(figure);
        figure.flash = approach(figure.flash, 0, 6 * tick_seconds);
        figure.decay = rules_->decay_at(figure.pool.part());
    }
    fly_missiles();
    view_.clock.host = view_.her().pool;
    return view_;
}

// The eldest foe is her next host, so she spares it and fights the one after.
void Pageant::play_her_part() {
    Figure& her = view_.figures[0];
    Possession& possession = view_.possession;
    const bool wants_a_host =
        her.kind == Kind::witch ? seconds(view_.time) > 1.5F : her.pool.part() < leaves_at;
    if (wants_a_host) {
        possession.marked = view_.figures[1].tag;
        possession.cast = possession.cast.value_or(0) + Seconds{one_tick} / rules_->possession.cast;
        her.velocity = {};
        if (*possession.cast >= 1) take_host(view_.figures[1]);
        return;
    }
    if (her.kind == Kind::witch) return;
    her.pool.health -= her.pool.most * pageant_decay * tick_seconds;
    if (her.doing) return;
    const Vec2 to_prey = view_.figures[2].at - her.at;
    const Move move = rules_->kinds[her.kind].basic;
    const float range = std::min(rules_->moves[move].range, 4.0F);
    walk(her, view_.figures[2].at - unit_or(to_prey, {1, 0}) * range * 0.8F);
    her.facing = angle_of(to_prey);
    if (glm::length(to_prey) < range && random_.chance(0.06F)) her.doing = Doing{.move = move};
}

void Pageant::take_host(Figure& host) {
    const Figure left = view_.her();
    host.is_her = true;
    host.doing.reset();
    view_.events.emplace_back(Possessed{who_in_pageant(host), left.at});
    if (left.kind != Kind::witch) view_.events.emplace_back(Died{who_in_pageant(left), true});
    view_.figures.erase(view_.figures.begin());
    view_.figures.push_back(newcomer());
    view_.events.emplace_back(Sign{Sign::What::arrived, who_in_pageant(view_.figures.back())});
    view_.possession = {};
}

void Pageant::play_foe(Figure& foe, std::size_t place) {
    constexpr float turn = 1.6F; // seconds
    constexpr float mending = 0.06F;
    const float time = seconds(view_.time);
    foe.pool.health =
        std::min(foe.pool.most, foe.pool.health + foe.pool.most * mending * tick_seconds);
    if (foe.doing) return;
    const Vec2 to_her = view_.her().at - foe.at;
    const Move move = rules_->kinds[foe.kind].basic;
    const bool its_turn = static_cast<std::size_t>(time / turn) % pageant_foes == place - 1;
    const float angle = full_turn * static_cast<float>(foe.tag) / pageant_foes + 0.2F * time;
    foe.facing = angle_of(to_her);
    if (its_turn && glm::length(to_her) < rules_->moves[move].range) {
        foe.doing = Doing{.move = move};
    } else {
        walk(foe, its_turn ? view_.her().at : middle_ + heading(angle) * pageant_ring);
    }
}

void Pageant::walk(Figure& figure, Vec2 goal) const {
    constexpr float elbow_room = 0.6F;
    Vec2 wish = limited(goal - figure.at, 1);
    for (const Figure& other : view_.figures) {
        if (within(other.at, figure.at, other.radius + figure.radius + elbow_room))
            wish += unit_or(figure.at - other.at, {});
    }
    const Vec2 wanted = limited(wish, 1) * rules_->kinds[figure.kind].speed * 0.7F;
    figure.velocity = glm::mix(figure.velocity, wanted, 0.2F);
    figure.at = Rect::around(middle_, 2.2F * pageant_ring)
                    .nearest(figure.at + figure.velocity * tick_seconds);
}

void Pageant::go_on_with_move(Figure& figure) {
    if (!figure.doing) return;
    Doing& doing = *figure.doing;
    const Seconds tick = one_tick;
    std::optional<Area> area;
    if (const auto& blow = rules_->moves[doing.move].blow)
        area = Area{blow->form, figure.at, figure.facing, blow->reach, blow->width, blow->arc};
    figure.velocity = {};
    doing.progress += tick / std::max(tick, length_of_beat(*rules_, figure, doing));
    if (doing.progress < 1) {
        if (doing.beat == Beat::wind_up && area && !figure.is_her)
            view_.telegraphs.push_back({.area = *area, .progress = doing.progress});
    } else if (doing.beat == Beat::recovery) {
        figure.doing.reset();
    } else {
        if (doing.beat == Beat::wind_up) strike(figure, area);
        doing = {doing.move, doing.beat == Beat::wind_up ? Beat::strike : Beat::recovery};
    }
}

void Pageant::strike(const Figure& figure, const std::optional<Area>& area) {
    const Move move = rules_->kinds[figure.kind].basic;
    view_.events.emplace_back(Moved{who_in_pageant(figure), move, Moved::Moment::struck, 0, area});
    if (const auto& volley = rules_->moves[move].volley) {
        view_.missiles.push_back({++missiles_shot_, volley->missile, figure.at,
                                  heading(figure.facing) * volley->speed, volley->radius,
                                  figure.is_her});
    }
    for (Figure& other : view_.figures) {
        if (area && other.is_her != figure.is_her && area->touches(other.at, other.radius))
            hurt(other, figure);
    }
}

// Nobody dies of it, and it makes no numbers to distract from the menu.
void Pageant::hurt(Figure& victim, const Figure& by) {
    const Vec2 way = unit_or(victim.at - by.at, {1, 0});
    victim.flash = 1;
    victim.at += way * 0.2F;
    if (!victim.is_her) victim.pool.health *= 0.88F;
    view_.events.emplace_back(Hit{.target = who_in_pageant(victim), .by = by.kind, .way = way});
}

void Pageant::fly_missiles() {
    for (MissileSeen& missile : view_.missiles) missile.at += missile.velocity * tick_seconds;
    std::erase_if(view_.missiles, [&](const MissileSeen& missile) {
        const auto victim = std::ranges::find_if(view_.figures, [&](const Figure& figure) {
            return figure.is_her != missile.hers &&
                   within(figure.at, missile.at, figure.radius + missile.radius);
        });
        const bool hits = victim != view_.figures.end();
        if (!hits && within(missile.at, middle_, 1.5F * pageant_ring.x)) return false;
        if (hits) hurt(*victim, {.at = missile.at - missile.velocity});
        view_.events.emplace_back(MissileEnded{missile.kind, missile.at});
        return true;
    });
}

} // namespace gloam::possess

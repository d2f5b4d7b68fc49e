#include "games/possess/bot/bot.hpp"

namespace gloam::possess {
namespace {

constexpr Ticks between_decisions{5};
constexpr Ticks attention_span{36};
constexpr Seconds wedged_for{2};

} // namespace

Bot::Bot(const Setup& setup, const std::string& skill, Random random)
    : setup_(&setup), skill_(bot::load_skill(skill)), random_(random) {}

Input Bot::think(const View& view) {
    if (view.outcome) return {};
    shift_attention(view);
    const bot::Situation now{setup_->rules, setup_->rooms[view.where.room], view, skill_,
                             attention_};
    if (!view.offer.empty()) return bot::answer_offer(now);
    if (view.time < next_decision_) return without_presses(input_);
    next_decision_ = view.time + between_decisions;
    input_ = decide(now);
    return input_;
}

void Bot::shift_attention(const View& view) {
    if (view.her().tag != body_) {
        body_ = view.her().tag;
        attention_.on_clock = !random_.chance(skill_.forgets);
    }
    if (view.time < next_lapse_) return;
    next_lapse_ = view.time + attention_span;
    attention_.on_danger = random_.chance(skill_.alertness);
    attention_.on_attack = random_.chance(skill_.keenness);
    attention_.on_special = random_.chance(skill_.specials);
    attention_.aim_error = random_.spread(skill_.aim_error.radians());
}

Input Bot::decide(const bot::Situation& now) {
    Input input;
    if (const Figure* host = bot::host_to_take(now)) {
        input = bot::go_for_host(now, *host);
    } else if (now.view.where.doors_open) {
        input = walk_on(now);
    } else {
        input = bot::fight(now);
    }
    if (attention_.on_danger) bot::dodge(now, input);
    input.leave = input.leave || (!input.possess && bot::must_get_out(now));
    input.salvage_held = bot::upgrade_to_salvage(now);
    return input;
}

// To each offer and then to the door. It steps out of a host that is too wide for the way.
Input Bot::walk_on(const bot::Situation& now) {
    const View& view = now.view;
    if (!within(now.her().at, lingering_at_, 1) || view.time - lingering_since_ > 2 * wedged_for) {
        lingering_at_ = now.her().at;
        lingering_since_ = view.time;
    }
    return {.walk = now.way_to(view.drops.empty() ? now.room.exit : view.drops.front()),
            .leave = view.time - lingering_since_ > wedged_for};
}

} // namespace gloam::possess

#include "games/curse/bot/bot.hpp"

#include "games/curse/bot/errands.hpp"
#include "games/curse/bot/fighting.hpp"
#include "games/curse/bot/judgement.hpp"

namespace gloam::curse {
namespace {

constexpr Seconds between_thoughts{0.2F};
constexpr Seconds mourning{3};

} // namespace

Bot::Bot(const Setup& setup, const std::string& skill, Random random)
    : setup_(&setup), skill_(bot::load_skill(skill)), random_(random), senses_(skill_.reaction),
      strangers_(setup.rules, skill_, Random(random_.next())), recall_(setup), legs_(setup.land) {}

Input Bot::think(const View& view) {
    if (!view.self.is_alive()) return spectate(view.self);

    const bot::Glimpse& news = senses_.relay(view);
    strangers_.take_in(news);
    recall_.take_in(news);
    const bot::Situation now{.rules = setup_->rules,
                             .land = setup_->land,
                             .skill = skill_,
                             .footing = {*setup_, view.terrain},
                             .self = view.self,
                             .news = news,
                             .strangers = strangers_,
                             .recall = recall_,
                             .time = view.time,
                             .random = random_};

    if (now.time >= next_thought_ || strangers_.is_startling()) reconsider(now);
    const bot::Intent intent = next_step(now);

    Input input;
    legs_.walk(intent, now, input);
    if (const auto mark = hands_.mark()) {
        eyes_.aim_at(*mark, now, input);
    } else {
        eyes_.look(intent.watch, now, input);
    }
    hands_.work(intent.strike || must_parry(now), now, input);
    return input;
}

void Bot::reconsider(const bot::Situation& now) {
    if (const auto pressing = pressing_plan(plan_, now)) {
        plan_ = *pressing;
    } else if (const auto errand = distraction(plan_, now, last_thought_)) {
        plan_ = *errand;
    }
    if (hands_.are_free(now)) {
        if (const auto use = item_to_use(plan_, now, between_thoughts)) hands_.take_up(*use, now);
    }
    last_thought_ = now.news.time;
    next_thought_ = now.time + now.roughly(between_thoughts);
}

bot::Intent Bot::next_step(const bot::Situation& now) {
    if (!legs_.are_balked()) {
        if (const auto intent = carry_out(plan_, now)) return *intent;
    } else if (const auto* fetch = std::get_if<bot::Fetch>(&plan_)) {
        recall_.give_up_on(fetch->item);
    }
    plan_ = errand_after(plan_, now);
    if (const auto pressing = pressing_plan(plan_, now)) plan_ = *pressing;
    return carry_out(plan_, now).value_or(bot::Intent{});
}

// She lies a moment where she fell, and then follows one of the living.
Input Bot::spectate(const Self& ghost) {
    ++dead_for_;
    return {.attack = ghost.life == Life::spectating && !ghost.following,
            .spectate = ghost.life == Life::fallen && dead_for_ >= mourning};
}

} // namespace gloam::curse

#include "games/squad/bot/borg.hpp"

#include "core/files.hpp"
#include "games/squad/view/prowess.hpp"
#include "games/squad/view/quartermaster.hpp"
#include "games/squad/view/works.hpp"
#include "match/skills.hpp"

namespace gloam::squad {
namespace {

using Kind = Chore::Kind;

float health_of_squad(const Rules& rules, const Company& company) {
    float least = 1;
    float sum = 0;
    for (const Hero& hero : company.heroes) {
        const float part =
            static_cast<float>(hero.health) / static_cast<float>(most_health(rules, hero));
        least = std::min(least, part);
        sum += part;
    }
    return std::min(sum / static_cast<float>(company.heroes.size()), least + 0.35F);
}

// The one in front takes the first blows, so it is the best protected of those furthest in.
std::size_t leader_of(const Rules& rules, const Company& company) {
    const auto fitness = [&](const Hero& hero) {
        return std::tuple(hero.is_up() && !hero.course, hero.deck,
                          armour_of(rules, hero) + most_health(rules, hero));
    };
    return static_cast<std::size_t>(std::ranges::max_element(company.heroes, {}, fitness) -
                                    company.heroes.begin());
}

} // namespace

Borg::Borg(const Setup& setup, const std::string& skill, Random random)
    : setup_(&setup), skill_(skill_named<BorgSkill>(skill, data_path("squad/bots.toml"))),
      random_(random) {}

// After a refusal it lets a turn go by, so that time always passes.
Command Borg::think(const View& view) {
    using What = Event::What;
    for (const Event& event : view.events) {
        if (event.what == What::wounded || event.what == What::struck) last_blow_ = view.turn;
        has_news_ = has_news_ || event.what == What::found || event.what >= What::milestone;
        if (event.what != What::refused) continue;
        chore_.reset();
        return {view.company.is_asked ? Deed::break_off : Deed::wait};
    }
    return decide(view);
}

std::optional<Command> Borg::run(const View& view, Kind kind, std::size_t hero, Cell place) {
    if (!chore_ || chore_->kind() != kind || chore_for_ != std::pair(hero, place))
        chore_.emplace(kind, hero, place);
    chore_for_ = {hero, place};
    return chore_->next(setup_->rules, view);
}

Command Borg::decide(const View& view) {
    constexpr int patience = 10; // turns
    const Rules& rules = setup_->rules;
    if (view.company.is_asked) return {Deed::break_off};
    if (const auto rescue = best_rescue(rules, view)) return *rescue;

    const std::size_t leader = leader_of(rules, view.company);
    const Hero& hero = view.company.heroes[leader];
    if (const auto attack = best_attack(rules, view, random_.chance(skill_.care))) {
        standing_off_ = 0;
        return *attack;
    }
    if (view.is_in_combat()) {
        const bool is_under_fire =
            std::ranges::count(view.events, Event::What::wounded, &Event::what) > 0;
        standing_off_ += is_under_fire ? 3 : 1;
        const bool holds = standing_off_ < (must_hold(view, hero) ? 4 : 1) * patience;
        return best_approach(rules, view, holds).value_or(Command{Deed::wait});
    }
    standing_off_ = 0;
    if (const auto chore = keep_camp(view, leader)) return *chore;

    const float health = health_of_squad(rules, view.company);
    is_resting_ = health < (is_resting_ ? 0.98F : skill_.rests_below);
    const bool is_busy = std::ranges::any_of(
        view.company.heroes, [](const Hero& one) { return one.course.has_value(); });
    gathering_ = is_gathered(view, hero) ? 0 : gathering_ + 1;
    const Chart& chart = view.charts[hero.deck];
    if (must_hold(view, hero) && chart.is_secured && chart.board().steps(hero.at, chart.goal) > 2) {
        if (const auto command = run(view, Kind::travel, leader, chart.goal)) return *command;
    }
    if (gathering_ > 0 && gathering_ % 60 < 50) return {Deed::march, leader, hero.at};
    if (must_hold(view, hero) || is_busy || is_resting_) return {Deed::wait};
    return run(view, Kind::onward, leader).value_or(Command{Deed::wait});
}

std::optional<Command> Borg::keep_camp(const View& view, std::size_t leader) {
    const Rules& rules = setup_->rules;
    const Company& company = view.company;
    const Hero& hero = company.heroes[leader];
    if (!hero.is_up() || hero.course || !is_calm(rules, hero)) return std::nullopt;
    for (std::size_t who = 0; who < company.heroes.size(); ++who) {
        const Hero& one = company.heroes[who];
        const auto gun = item_for(rules, one, Use::gun);
        if (!gun || !one.is_up() || one.course || one.gear[*gun].loaded > 0) continue;
        if (count_of(one.gear, rules.items[one.gear[*gun].kind].load.value_or(ItemId())) > 0)
            return Command{Deed::reload, who};
    }

    has_news_ = has_news_ || view.turn - last_blow_ == 15;
    if (has_news_) {
        if (auto command = next_outfitting(rules, company)) return command;
        if (auto command = next_assembly(rules, company, leader)) return command;
        if (setup_->is(Activity::trading, Way::manual)) {
            if (auto command = next_trade(rules, company, leader)) return command;
        }
        const bool has_use_for_parts =
            view.charts[hero.deck].is_secured && setup_->is(Activity::building, Way::manual);
        if (auto command = has_use_for_parts ? next_salvage(rules, company, leader) : std::nullopt)
            return command;
        if (auto command = train(view, leader)) return command;
        if (auto command = fortify(view, leader)) return command;
    }
    has_news_ = false;
    return std::nullopt;
}

// At a goal that it has taken, and never with a counterattack about to fall.
std::optional<Command> Borg::train(const View& view, std::size_t leader) {
    const Rules& rules = setup_->rules;
    const Company& company = view.company;
    const Chart& chart = view.charts[company.heroes[leader].deck];
    if (!chart.is_secured || (company.raid && company.raid->has_come)) return std::nullopt;
    const int time_left = company.raid ? company.raid->due - view.turn : INT_MAX;
    const int highest = std::min(time_left / rules.campaign.lesson - 1,
                                 setup_->is(Activity::building, Way::ironman) ? 1 : highest_skill);

    std::optional<Command> lesson;
    for (std::size_t who = 0; who < company.heroes.size(); ++who) {
        const Hero& hero = company.heroes[who];
        const auto skill =
            hero.is_up() && !hero.course ? next_skill(rules, company, hero, highest) : std::nullopt;
        if (!skill) continue;
        if (rig_for(view.charts[hero.deck], hero, *skill) != nullptr) {
            if (!lesson || who != leader)
                lesson = {Deed::train, who, {}, static_cast<std::size_t>(*skill)};
        } else if (setup_->is(Activity::building, Way::manual) &&
                   std::ranges::count(chart.rigs, skill, &Rig::skill) == 0) {
            if (auto order = rig_building({rules, *chart.tiles}, company, leader, *skill))
                return order;
        }
    }
    // The leader's turn comes once the defences are up.
    if (lesson && lesson->hero == leader) {
        if (auto defence = fortify(view, leader)) return defence;
    }
    return lesson;
}

std::optional<Command> Borg::fortify(const View& view, std::size_t leader) {
    const Hero& hero = view.company.heroes[leader];
    const Chart& chart = view.charts[hero.deck];
    if (!setup_->is(Activity::building, Way::manual) || !must_hold(view, hero) ||
        view.company.raid->has_come)
        return std::nullopt;
    const Terrain known{setup_->rules, *chart.tiles};
    return next_defence(known, view.company, leader, approach_to(known, chart, hero.at));
}

} // namespace gloam::squad

#include "games/squad/bot/borg.hpp"
#include "games/squad/bot/post.hpp"
#include "games/squad/view/aim.hpp"
#include "games/squad/view/prowess.hpp"
#include "games/squad/view/works.hpp"
#include "world/grid_walk.hpp"

namespace gloam::squad {
namespace {

// The wounded are worth finishing, and the fleeing hardly worth a turn.
float priority_of(const Sighted& foe) {
    return (2 - foe.health) * (foe.mood == Mood::fleeing ? 0.3F : 1) * (foe.is_stunned ? 0.8F : 1);
}

void offer_missile(const Post& post, const Sighted& foe, Ballot& ballot) {
    const auto index = item_for(post.rules, post.hero, Use::missile);
    if (!index) return;
    const ItemKind& kind = post.rules.items[post.hero.gear[*index].kind];
    const std::vector<Cell> course =
        course_of_throw(post.known, post.hero.at, foe.at, throw_range(post.known, post.hero));
    if (course.empty() || kind.spill) return;
    const auto hit = std::ranges::find_if(
        course, [&](Cell at) { return post.view.foe_at(foe.deck, at) != nullptr; });
    const Cell end = hit == course.end() ? course.back() : *hit;
    const auto is_caught = [&](const auto& body) {
        return body.deck == foe.deck && post.known.board.is_within(end, body.at, kind.blast);
    };
    const auto caught = std::ranges::count_if(post.view.foes, is_caught);
    const int from_hull = std::min(end.x, post.known.board.size.x - 1 - end.x);
    if (std::ranges::any_of(post.view.company.heroes, is_caught) ||
        (kind.blast > 0 && (caught < 3 || from_hull <= kind.blast)))
        return;
    ballot.offer({Deed::hurl, post.who, foe.at},
                 post.force(Use::missile) * static_cast<float>(caught) * 0.8F);
}

// Guns are kept for counterattacks, when there is nobody left to wake.
void offer_shot(const Post& post, const Sighted& foe, Ballot& ballot) {
    const auto index = item_for(post.rules, post.hero, Use::gun);
    if (!index || post.hero.gear[*index].loaded == 0 || foe.mood != Mood::hunting) return;
    const ItemKind& gun = post.rules.items[post.hero.gear[*index].kind];
    const std::optional<Raid>& raid = post.view.company.raid;
    const auto is_beside = [&](const Sighted& other) { return post.steps_to(other) == 1; };
    if (!raid || !raid->has_come || (gun.blast > 0 && post.steps_to(foe) < 8) ||
        std::ranges::any_of(post.view.foes, is_beside) ||
        course_of_shot(post.known, post.hero.at, foe.at, shot_range(post.known, gun)).empty()) {
        return;
    }
    ballot.offer({Deed::shoot, post.who, foe.at}, post.force(Use::gun) * 0.45F);
}

// One who is nearly down changes places with a fit friend behind her, or is patched up.
void offer_relief(const Post& post, Ballot& ballot) {
    const std::vector<Hero>& heroes = post.view.company.heroes;
    const auto supplies = item_for(post.rules, post.hero, Use::medicine);
    for (std::size_t i = 0; i < heroes.size(); ++i) {
        const Post other{post.rules, post.view, i};
        if (other.hero.deck != post.hero.deck ||
            post.known.board.steps(other.hero.at, post.hero.at) > 1 || !other.hero.is_up() ||
            !other.is_spent() || post.foes_beside(other.hero.at) == 0) {
            continue;
        }
        if (!post.is_spent() && post.foes_beside(post.hero.at) == 0 &&
            post.known[other.hero.at].is_footing()) {
            ballot.offer({Deed::step, post.who, other.hero.at}, 3 * post.mettle());
        }
        if (supplies) {
            ballot.offer(
                {Deed::mend, post.who, other.hero.at},
                static_cast<float>(post.rules.items[post.hero.gear[*supplies].kind].heals));
        }
    }
}

// A fresh hero is worth a few turns' walk, once those in front are tired or hurt.
void offer_reinforcement(const Rules& rules, const View& view, Ballot& ballot) {
    constexpr int furthest = 8;
    for (std::size_t who = 0; who < view.company.heroes.size(); ++who) {
        const Post post{rules, view, who};
        const float worth = 1.7F * post.fresh_force(Use::melee) * post.health();
        if (!post.can_act() || post.foes_beside(post.hero.at) > 0 || worth / 2 <= ballot.most)
            continue;
        const auto walk = post.walk_to([&](Cell at) { return post.foes_beside(at) > 0; }, furthest);
        if (!walk.empty())
            ballot.offer(post.step_to(walk.back()),
                         worth / (1.7F + 0.3F * static_cast<float>(walk.size())));
    }
}

int steps_from_help(const View& view, const Hero& fallen) {
    int least = fight_reach;
    for (const Hero& hero : view.company.heroes) {
        if (hero.is_up() && hero.deck == fallen.deck)
            least = std::min(least, view.charts[hero.deck].board().steps(hero.at, fallen.at));
    }
    return least;
}

// The hero who is nearest to all the rest of those on that deck.
const Hero& heart_of(const Post& post) {
    const std::vector<Hero>& heroes = post.view.company.heroes;
    const auto is_there = [&](const Hero& hero) {
        return hero.deck == post.hero.deck && hero.is_up();
    };
    return *std::ranges::min_element(heroes, {}, [&](const Hero& one) {
        int sum = 0;
        for (const Hero& other : heroes)
            sum += is_there(other) ? post.known.board.steps(one.at, other.at) : 0;
        return is_there(one) ? sum : INT_MAX;
    });
}

constexpr int close_order = 3; // steps from the heart of the squad

void offer_return(const Post& post, float worth, Ballot& ballot) {
    const Cell heart = heart_of(post).at;
    const auto is_close = [&](Cell at) { return post.known.board.steps(at, heart) <= close_order; };
    if (is_close(post.hero.at) || worth <= ballot.most) return;
    const auto walk = post.walk_to(is_close, 2 * fight_reach);
    if (!walk.empty() && hero_at(post.view.company.heroes, post.hero.deck, walk.back()) == nullptr)
        ballot.offer(post.step_to(walk.back()), worth);
}

} // namespace

// The dying come before all else. Those who have only fallen are got up once nobody is hitting.
std::optional<Command> best_rescue(const Rules& rules, const View& view) {
    const std::vector<Hero>& heroes = view.company.heroes;
    const auto dying =
        std::ranges::count_if(heroes, [](const Hero& hero) { return hero.doom > 0; });
    Ballot ballot;
    for (std::size_t who = 0; who < heroes.size(); ++who) {
        const Post post{rules, view, who};
        if (!post.can_act()) continue;
        if (post.known[post.hero.at].is_deadly()) {
            const auto way = cheapest_walk(
                post.known.board, post.hero.at,
                [&](Cell at) {
                    return int{post.known[at].bodies && view.foe_at(post.hero.deck, at) == nullptr};
                },
                [](Cell) { return 0; }, [&](Cell at) { return post.known[at].is_footing(); }, 10);
            if (!way.empty()) return Command{Deed::step, who, way.back()};
        }
        for (const Hero& fallen : heroes) {
            const bool is_urgent =
                fallen.doom > 0 && fallen.doom < 5 + 2 * dying + 2 * steps_from_help(view, fallen);
            if (fallen.is_up() || fallen.deck != post.hero.deck ||
                (!is_urgent && view.is_in_combat(fallen)))
                continue;
            const auto is_beside = [&](Cell at) {
                return post.known.board.steps(at, fallen.at) <= 1;
            };
            const float urgency =
                fallen.doom > 0 ? 1000 - 10 * static_cast<float>(fallen.doom) : 100;
            if (is_beside(post.hero.at)) {
                ballot.offer({Deed::mend, who, fallen.at}, urgency + post.health());
            } else if (const auto walk = post.walk_to(is_beside, 60); !walk.empty()) {
                ballot.offer(post.step_to(walk.back()), urgency - static_cast<float>(walk.size()));
            }
        }
    }
    return ballot.best;
}

std::optional<Command> best_attack(const Rules& rules, const View& view, bool is_careful) {
    Ballot ballot;
    for (std::size_t who = 0; who < view.company.heroes.size(); ++who) {
        const Post post{rules, view, who};
        if (!post.can_act()) continue;
        for (const Sighted& foe : view.foes) {
            if (post.steps_to(foe) == 1) {
                ballot.offer({Deed::step, who, foe.at}, is_careful ? post.force(Use::melee) *
                                                                         priority_of(foe) *
                                                                         (0.5F + post.health() / 2)
                                                                   : 1);
            } else if (is_careful && post.steps_to(foe) <= fight_reach) {
                offer_shot(post, foe, ballot);
                if (foe.mood == Mood::hunting) offer_missile(post, foe, ballot);
            }
        }
        if (!is_careful) continue;
        offer_relief(post, ballot);
        if (post.foes_beside(post.hero.at) > 0)
            offer_return(post, (2.4F - 1.4F * post.health()) * post.fresh_force(Use::melee),
                         ballot);
    }
    if (ballot.best && is_careful) offer_reinforcement(rules, view, ballot);
    return ballot.best;
}

// The fittest and best armed goes in. While it holds, it closes ranks, and she goes only to a foe
// that is nearly there.
std::optional<Command> best_approach(const Rules& rules, const View& view, bool holds) {
    Ballot ballot;
    for (std::size_t who = 0; who < view.company.heroes.size(); ++who) {
        const Post post{rules, view, who};
        if (!post.can_act()) continue;
        if (holds) offer_return(post, 0.01F * (2 - post.health()), ballot);
        const auto walk = post.walk_to([&](Cell at) { return post.foes_beside(at) > 0; },
                                       holds ? 1 : 2 * fight_reach);
        if (walk.empty()) continue;
        if (holds && (post.foes_beside(walk.front()) > 1 ||
                      post.known.board.steps(walk.front(), heart_of(post).at) > close_order))
            continue;
        const float worth =
            post.mettle() * (post.is_spent() ? 0.1F : 1) / static_cast<float>(walk.size() + 3);
        if (!holds || post.health() > 0.6F) ballot.offer(post.step_to(walk.back()), worth);
    }
    return ballot.best;
}

} // namespace gloam::squad

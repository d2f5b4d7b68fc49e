#include "games/squad/auditor.hpp"

namespace gloam::squad {

std::vector<Measure> Auditor::measures(const Setup& setup) {
    using enum Measure::Kind;
    std::vector<Measure> measures{{"Turns that a win takes", median, "turns"},
                                  {"Goals taken", each_match, "goals"},
                                  {"Counterattacks beaten", each_match, "raids"},
                                  {"Foes beaten", each_match, "foes"},
                                  {"Damage dealt in melee", share, "melee", "damage"},
                                  {"Health lost", each_match, "wounds"},
                                  {"Falls", each_match, "falls"},
                                  {"Things put together", each_match, "crafted"},
                                  {"Things built", each_match, "built"},
                                  {"Ranks trained", each_match, "ranks"},
                                  {"Commands refused", each_match, "refused"},
                                  {"Lost by a death", share, "bereaved", "runs"},
                                  {"Lost in a counterattack", share, "raided", "runs"}};
    for (std::size_t deck = 0; deck < setup.rules.ship.decks.size(); ++deck) {
        measures.push_back({"Lost on " + setup.rules.plan(deck).title, share,
                            "lost on " + std::to_string(deck), "runs"});
    }
    return measures;
}

void Auditor::watch(const State& state, std::span<const Command> /*commands*/,
                    std::span<const Event> events) {
    for (const Event& event : events) {
        if (event.what == Event::What::milestone) ++tally_["goals"];
        if (event.what == Event::What::train) ++tally_["ranks"];
        if (event.what == Event::What::refused) ++tally_["refused"];
    }
    if (!state.ending) return;
    const Company& company = state.company;
    const Feats& feats = company.feats;
    tally_.insert({{"runs", 1},
                   {"raids", feats.raids},
                   {"foes", feats.foes},
                   {"melee", feats.melee_damage},
                   {"damage", feats.melee_damage + feats.other_damage},
                   {"wounds", feats.wounds},
                   {"falls", feats.falls},
                   {"crafted", feats.crafted},
                   {"built", feats.built}});
    if (state.ending == Ending::won) {
        tally_["turns"] = state.turn;
        return;
    }
    tally_["lost on " + std::to_string(company.deepest)] = 1;
    if (state.ending == Ending::bereaved) tally_["bereaved"] = 1;
    if (company.raid && company.raid->has_come) tally_["raided"] = 1;
}

} // namespace gloam::squad

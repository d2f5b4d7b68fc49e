#pragma once

#include "games/hover/view/craft.hpp"

#include <span>

namespace gloam::hover {

struct Setup;

struct Award {
    std::string_view title;
    std::string_view most; // what it is for the most of
    int Record::*count;
    int AwardRules::*points;
    bool needs_a_mixed_field = false; // of more than one person and more than one bot
};

// In the order in which they are handed out.
inline constexpr auto all_awards = std::to_array<Award>({
    {"Gotta Go Fast!", "speed boosts", &Record::boosts, &AwardRules::gotta_go_fast},
    {"Tactical", "hits in one streak", &Record::best_streak, &AwardRules::tactical},
    {"Rocket Man", "rocket hits", &Record::rocket_hits, &AwardRules::rocket_man},
    {"Pyromaniac", "flame trail hits", &Record::flame_hits, &AwardRules::pyromaniac},
    {"Porcupine", "spike hits", &Record::spike_hits, &AwardRules::porcupine},
    {"Consolation", "hits taken", &Record::hits_taken, &AwardRules::consolation},
    {"Luddite", "hits on bots", &Record::hits_on_bots, &AwardRules::luddite, true},
    {"Misanthropist", "hits on people", &Record::hits_on_people, &AwardRules::misanthropist, true},
});

struct Awarded {
    static constexpr std::string_view name = "awarded";
    unsigned award = 0; // of all_awards
    Seat player{};
    int points = 0;

    bool operator==(const Awarded&) const = default;
    static void fields(auto& self, auto& field) {
        field("award", self.award, Range{0, all_awards.size() - 1});
        field("player", self.player);
        field("points", self.points, any_points);
    }
};

// Who gets what, if the round ends now.
std::vector<Awarded> awards_for(const Setup& setup, std::span<const Craft> craft);

} // namespace gloam::hover

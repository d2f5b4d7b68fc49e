#pragma once

// The campaign's plan and words: data/campus/campaign.toml, story.toml and cast.toml.

#include "core/named.hpp"
#include "games/campus/view/rules.hpp"

#include <optional>

namespace gloam::campus {

// In `text`, {move}, {sneak}, {interact}, {inventory}, {jump}, {slide} and {drink} stand for her
// controls.
struct Line {
    Speaker speaker = Speaker::narrator;
    Mood mood = Mood::calm;
    std::string text{};

    static void fields(auto& self, auto& field) {
        field("speaker", self.speaker);
        field("mood", self.mood);
        field("text", self.text);
    }
};

struct Scene {
    std::string backdrop; // in backdrops.toml; with none, it is told over the place where she is
    std::vector<Line> lines;

    static void fields(auto& self, auto& field) {
        field("backdrop", self.backdrop);
        field("lines", self.lines);
    }
};

// One step of the campaign: a floor to sneak across, or else a course to run.
struct Level {
    std::string building;
    std::string title{};
    std::string map{};
    std::optional<CourseRules> course{};
    Persona chaser = Persona::pruitt;
    std::string hint{};   // shown as a course starts
    std::string before{}; // scenes that are told the first time
    std::string after{};

    static void fields(auto& self, auto& field) {
        field("building", self.building);
        field("title", self.title);
        field("map", self.map);
        field("course", self.course);
        field("chaser", self.chaser);
        field("hint", self.hint);
        field("before", self.before);
        field("after", self.after);
    }
};

// One with no levels never opens.
struct Building {
    std::string title;
    std::string blurb{};
    std::string locked{}; // what she is told at its door until it opens

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("blurb", self.blurb);
        field("locked", self.locked);
    }
};

using SceneId = Id<Scene>;
using LevelId = Id<Level>;
using BuildingId = Id<Building>;

struct Campaign {
    std::string overworld{}; // its map; a single floor's try-out has none
    std::string opening{};   // a scene
    Named<Building> buildings{};
    Named<Level> levels{}; // in the order in which they open
    Named<Scene> scenes{};

    [[nodiscard]] BuildingId building_of(LevelId level) const;
    [[nodiscard]] std::vector<LevelId> levels_in(BuildingId building) const;

    static void fields(auto& self, auto& field) {
        field("overworld", self.overworld);
        field("opening", self.opening);
        field("buildings", self.buildings);
        field("levels", self.levels);
        field("scenes", self.scenes);
    }
};

const Campaign& shipped_campaign();

// Refuses one that names a building or a scene which it lacks.
void check_campaign(const Campaign& campaign, std::string_view source);

// What somebody says in passing. The screen picks among each list.
enum class Remark : std::uint8_t {
    idle,     // an officer, to himself
    heard,    // at footsteps
    spotted,  // on seeing her
    lost,     // on losing her
    donut,    // on seeing one
    dark,     // as the lights go out
    halt,     // opening an argument
    believed, // where the answer has no reply of its own
    doubted,
    silence,
    first_aid,
    bolted, // as she runs
    lets_go,
    arrests,
    charge, // the judge
    fined,
    jailed
};

constexpr auto names_of(Remark /*unused*/) {
    return std::to_array<std::string_view>(
        {"idle", "heard", "spotted", "lost", "donut", "dark", "halt", "believed", "doubted",
         "silence", "first_aid", "bolted", "lets_go", "arrests", "charge", "fined", "jailed"});
}

struct Character {
    std::string title;  // as in "Sergeant Stroud"
    std::string talent; // a student's, in a few words
    std::string blurb;
    Each<Remark, std::vector<std::string>> remarks;

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("talent", self.talent);
        field("blurb", self.blurb);
        field("remarks", self.remarks);
    }
};

const Each<Speaker, Character>& characters();

// The one that `number` comes to, counting round the list; empty if there are none.
std::string_view remark_of(Speaker speaker, Remark remark, std::size_t number);

} // namespace gloam::campus

#pragma once

// The tutorial's order and words, as data/curse/tutorial/lessons.toml has them.

#include "core/fields.hpp"
#include "core/files.hpp"
#include "match/tutor.hpp"

#include <array>

namespace gloam::curse::tutorial {

// The exercises of which lessons are made.
enum class Drill { find, follow, creep, hide, lure, backstab, deflect, hunt };

constexpr auto names_of(Drill /*unused*/) {
    return std::to_array<std::string_view>(
        {"find", "follow", "creep", "hide", "lure", "backstab", "deflect", "hunt"});
}

// What the teacher asks for.
enum class Task {
    find,
    find_again,
    follow,
    creep,
    hide,
    keep_still,
    fetch,
    aim,
    let_fly,
    backstab,
    deflect,
    deflect_again,
    be_cursed,
    hunt,
    let_bleed
};

constexpr auto names_of(Task /*unused*/) {
    return std::to_array<std::string_view>(
        {"find", "find_again", "follow", "creep", "hide", "keep_still", "fetch", "aim", "let_fly",
         "backstab", "deflect", "deflect_again", "be_cursed", "hunt", "let_bleed"});
}

// What a pupil can get wrong.
enum class Slip {
    strayed,
    too_keen,
    heard,
    seen,
    rose,
    unaimed,
    wide,
    pelted,
    out_of_reach,
    flank,
    early,
    late,
    turned_away,
    timed_out
};

constexpr auto names_of(Slip /*unused*/) {
    return std::to_array<std::string_view>({"strayed", "too_keen", "heard", "seen", "rose",
                                            "unaimed", "wide", "pelted", "out_of_reach", "flank",
                                            "early", "late", "turned_away", "timed_out"});
}

// The tasks that a Lesson names between exercises.
inline constexpr std::string_view walking_on = "walk_on";
inline constexpr std::string_view being_praised = "be_praised";

struct Line {
    std::string words;
    std::vector<Lesson::Control> controls;

    static void fields(auto& self, auto& field) {
        field("words", self.words);
        field("controls", self.controls);
    }
};

struct Chapter {
    std::string title;
    std::string icon;
    std::vector<Drill> drills;
    std::string praise;
    std::string moral;

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("icon", self.icon);
        field("drills", self.drills);
        field("praise", self.praise);
        field("moral", self.moral);
    }
};

// One of the two witches beside the pupil.
struct Part {
    std::string name;
    std::string witch_class;
    std::string skin;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("class", self.witch_class);
        field("skin", self.skin);
    }
};

struct Script {
    std::string farewell;
    Part teacher;
    Part lurker;
    std::vector<Chapter> lessons;
    std::map<std::string, Line> leads; // by Drill, for those that she must first walk to
    std::map<std::string, Line> tasks;
    std::map<std::string, std::string> hints;

    [[nodiscard]] const Line* lead_to(Drill drill) const;
    [[nodiscard]] const Line& line_for(Task task) const;
    [[nodiscard]] const std::string& hint_for(Slip slip) const;

    static void fields(auto& self, auto& field) {
        field("farewell", self.farewell);
        field("teacher", self.teacher);
        field("lurker", self.lurker);
        field("lessons", self.lessons);
        field("leads", self.leads);
        field("tasks", self.tasks);
        field("hints", self.hints);
    }
};

// A script that lacks the words for any task or slip is an Error.
Script load_script(const Path& file);

} // namespace gloam::curse::tutorial

#pragma once

#include "games/campus/screen/pages/portrait.hpp"
#include "games/campus/view/setup.hpp"
#include "games/campus/view/view.hpp"
#include "ui/theme.hpp"

// What the pages share. Each mode that is a page has a `buttons_of` and a `draw_page`.
namespace gloam::campus {

struct PageButton {
    Rect area;
    std::string text; // with none, its page draws it
    int choice = 0;
    bool is_enabled = true;
    std::string icon{};
};

using PageButtons = std::vector<std::vector<PageButton>>; // row by row

// One frame of a page.
struct Page {
    Stage& stage;
    const Setup& setup;
    const View& view;
    float time = 0;   // since its mode began
    float spoken = 0; // seconds for which its latest words have been coming
    int focus = 0;    // the choice under the cursor

    const Progress& progress = view.progress;

    [[nodiscard]] Speaker her() const { return speaker_of(progress.student); }
    [[nodiscard]] bool is_talking(std::string_view words) const;
    // One of somebody's remarks, which stays the same until the page changes.
    [[nodiscard]] std::string_view remark(Speaker who, Remark remark) const;
};

inline constexpr float letters_a_second = 70;

// Words that come out letter by letter, from the top left of `area`.
void draw_words(const Page& page, std::string_view words, const Rect& area, TextStyle style);
// Lines round that middle, all at once.
void draw_paragraph(Stage& stage, std::string_view text, Vec2 centre, const TextStyle& style);
// A panel with a name on its rim.
void draw_speech_panel(Stage& stage, const Rect& area, std::string_view name);

// As in 1:07.4.
std::string stopwatch_text(Ticks time);

// story_pages.cpp
PageButtons buttons_of(const Page& page, const Enrolling& enrolling);
PageButtons buttons_of(const Page& page, const Telling& telling);
void draw_page(const Page& page, const Enrolling& enrolling);
void draw_page(const Page& page, const Telling& telling);

// argument_page.cpp
PageButtons buttons_of(const Page& page, const Arguing& argument);
void draw_page(const Page& page, const Arguing& argument);

// law_pages.cpp
PageButtons buttons_of(const Page& page, const InCourt& court);
PageButtons buttons_of(const Page& page, const InJail& jail);
void draw_page(const Page& page, const InCourt& court);
void draw_page(const Page& page, const InJail& jail);

// score_pages.cpp
PageButtons buttons_of(const Page& page, const Choosing& choosing);
PageButtons buttons_of(const Page& page, const Debriefing& debriefing);
void draw_page(const Page& page, const Choosing& choosing);
void draw_page(const Page& page, const Debriefing& debriefing);

} // namespace gloam::campus

// Picking a student, and the scenes of the story.

#include "games/campus/screen/controls/controls.hpp"
#include "games/campus/screen/pages/page.hpp"
#include "ui/action.hpp"
#include "ui/widgets.hpp"

namespace gloam::campus {
namespace {

constexpr Rect story_panel{{150, 528}, {1130, 668}};

Rect card_of(Student student) {
    return Rect::at({62 + 292 * static_cast<float>(student), 128}, {280, 520});
}

Speaker speaker_in(const Page& page, const Line& line) {
    return line.speaker == Speaker::you ? page.her() : line.speaker;
}

// Two share the stage. Whoever speaks takes the place of the one who has been quiet for longer.
struct Company {
    std::array<std::optional<Sitter>, 2> sides{};
    std::optional<std::size_t> speaking{};
    bool has_just_come = false;
};

Company company_at(const Page& page, const Telling& telling) {
    const std::vector<Line>& lines = page.setup.campaign.scenes[telling.scene].lines;
    Company company;
    std::size_t last = 1;
    for (const Line& line : std::span(lines).first(telling.line + 1)) {
        const Speaker who = speaker_in(page, line);
        company.speaking.reset();
        if (who == Speaker::narrator) continue;
        const auto is_at = [&](std::size_t side) {
            return company.sides.at(side) && company.sides.at(side)->who == who;
        };
        if (!is_at(last)) last = 1 - last;
        company.has_just_come = !is_at(last);
        company.sides.at(last) = {who, line.mood, page.time, false, last == 1};
        company.speaking = last;
    }
    return company;
}

} // namespace

PageButtons buttons_of(const Page& /*page*/, const Enrolling& /*enrolling*/) {
    PageButtons buttons(1);
    for (const Student student : every<Student>()) {
        buttons[0].push_back({card_of(student), "", static_cast<int>(student)});
    }
    return buttons;
}

void draw_page(const Page& page, const Enrolling& /*enrolling*/) {
    Stage& stage = page.stage;
    draw_heading(stage, "Who goes in?", {640, 58});
    for (const Student student : every<Student>()) {
        const Character& character = characters()[speaker_of(student)];
        const bool is_picked = page.focus == static_cast<int>(student);
        const Rect card = card_of(student).moved({0, is_picked ? -12 : 0});
        const Vec2 top{card.centre().x, card.min.y};
        if (is_picked) stage.glow(card.centre(), card.size() * 0.8F, faded(theme::gold, 0.45F));
        draw_panel(stage, card);
        stage.glow(top + Vec2(0, 170), Vec2(150), faded(theme::gold, is_picked ? 0.4F : 0.08F));
        draw_portrait(stage,
                      {speaker_of(student), is_picked ? Mood::pleased : Mood::calm, page.time},
                      {card.min + Vec2(0, 18), {card.max.x, top.y + 298}},
                      opaque(Rgb(is_picked ? 1 : 0.88F)));
        draw_button(stage, Rect::around(top + Vec2(0, 316), {244, 48}), is_picked);
        stage.text.draw(character.title, top + Vec2(0, 315), theme::heading);
        stage.text.draw(character.talent, top + Vec2(0, 366),
                        theme::no_wider(theme::coloured(theme::body, theme::assent), 248));
        TextStyle blurb = theme::no_wider(theme::aside, 236);
        blurb.size = 17;
        draw_paragraph(stage, character.blurb, top + Vec2(0, 442), blurb);
    }
    draw_prompts(stage, std::array{Prompt{&menu_actions().accept, "Send her in"}}, {640, 684});
}

PageButtons buttons_of(const Page& /*page*/, const Telling& /*telling*/) {
    return {{{{{}, {screen_size.x, story_panel.max.y}}, "", Telling::next_line},
             {Rect::around({1190, 692}, {130, 40}), "Skip", Telling::skip}}};
}

void draw_page(const Page& page, const Telling& telling) {
    constexpr float entering = 0.18F; // seconds
    Stage& stage = page.stage;
    const Line& line = page.setup.campaign.scenes[telling.scene].lines[telling.line];
    const std::string words = with_controls(stage.devices, line.text);
    const Company company = company_at(page, telling);
    for (std::size_t side = 0; side < company.sides.size(); ++side) {
        if (!company.sides.at(side)) continue;
        Sitter sitter = *company.sides.at(side);
        const bool speaks = company.speaking == side;
        if (!speaks && sitter.mood == Mood::shocked) sitter.mood = Mood::worried;
        sitter.is_talking = speaks && page.is_talking(words);
        const float away = speaks && company.has_just_come ? smooth(entering, 0, page.spoken) : 0;
        const float x = 640 + (side == 0 ? -1.0F : 1.0F) * (290 + 90 * away);
        draw_portrait(stage, sitter, Rect::around({x, story_panel.min.y - 192}, Vec2(400)),
                      opaque(speaks ? white : Rgb(0.8F, 0.78F, 0.86F)));
    }

    const bool narrates = line.speaker == Speaker::narrator;
    draw_speech_panel(stage, story_panel,
                      narrates ? "" : characters()[speaker_in(page, line)].title);
    TextStyle style = narrates ? theme::aside : theme::coloured(theme::body, theme::bright);
    style.size = 23;
    draw_words(page, words, {story_panel.min + Vec2(40, 32), story_panel.max - Vec2(40, 0)}, style);
    draw_prompts(stage, std::array{Prompt{&menu_actions().accept, "Go on"}}, {640, 692});
}

} // namespace gloam::campus

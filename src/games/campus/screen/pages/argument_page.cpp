#include "games/campus/screen/pages/page.hpp"
#include "ui/action.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

constexpr Rect his_panel{{372, 112}, {908, 268}};
constexpr Rect her_panel{{110, 376}, {1170, 704}};
constexpr float dock_line = her_panel.min.y + 8; // where the portraits stand

// Both of them, as the last turn has left them.
struct Tempers {
    Mood hers = Mood::calm;
    Mood his = Mood::doubtful;
};

Tempers tempers_in(const Page& page, const Arguing& argument) {
    const bool is_shaken = argument.composure * 2 <= page.setup.rules.argument.composure;
    if (!argument.verdict) {
        return {is_shaken ? Mood::worried : Mood::calm,
                argument.suspicion <= 4 ? Mood::calm : Mood::doubtful};
    }
    const Verdict& verdict = *argument.verdict;
    if (argument.suspicion == 0) return {Mood::pleased, Mood::pleased};
    if (argument.composure == 0) return {Mood::shocked, Mood::angry};
    if (verdict.ploy == Ploy::first_aid) return {Mood::pleased, Mood::shocked};
    if (verdict.ploy == Ploy::silence) return {Mood::worried, Mood::doubtful};
    if (!verdict.is_believed) return {Mood::shocked, Mood::angry};
    return {verdict.composure < -1 ? Mood::worried : Mood::pleased,
            verdict.suspicion < -2 ? Mood::worried : Mood::calm};
}

std::string_view his_words(const Page& page, const Arguing& argument) {
    const Speaker him = speaker_of(argument.persona);
    if (!argument.verdict) return argument.asked(page.setup.dialogue).text;
    const Verdict& verdict = *argument.verdict;
    if (!is_answer(verdict.ploy)) {
        return page.remark(him,
                           verdict.ploy == Ploy::silence ? Remark::silence : Remark::first_aid);
    }
    const Answer& answer = argument.offered(page.setup.dialogue, verdict.ploy);
    const std::string& own = verdict.is_believed ? answer.believed : answer.doubted;
    if (!own.empty()) return own;
    return page.remark(him, verdict.is_believed ? Remark::believed : Remark::doubted);
}

struct Meter {
    std::string_view title;
    int value = 0;
    int most = 1;
    int change = 0;
    Rgb colour{};
    float x = 0;
};

void draw_meter(const Page& page, const Meter& meter) {
    Stage& stage = page.stage;
    const auto most = static_cast<float>(meter.most);
    const float lost =
        static_cast<float>(std::max(-meter.change, 0)) * smooth(1.6F, 0.8F, page.spoken);
    const Rect area = Rect::around({meter.x, 62}, {300, 28});
    draw_bar(stage, {area, static_cast<float>(meter.value) / most, lost / most, meter.colour,
                     meter.colour * 0.55F, meter.most / 2});
    stage.text.draw(fmt::format("{}: {} of {}", meter.title, meter.value, meter.most),
                    {meter.x, 30}, theme::coloured(theme::body, theme::gold));
    if (meter.change == 0) return;
    const float side = meter.x < 640 ? 196 : -196;
    stage.text.draw(fmt::format("{:+}", meter.change),
                    {meter.x + side, 60 + 16 * smooth(0.25F, 0, page.spoken)},
                    theme::coloured(theme::title, meter.colour));
}

void draw_attributes(Stage& stage, const Answer& answer, Vec2 centre) {
    constexpr float pitch = 236;
    const auto attributes = std::to_array<std::tuple<std::string_view, int, Rgb>>(
        {{"True", answer.truthfulness, theme::ghostly},
         {"Effective", answer.effectiveness, theme::assent},
         {"Incriminating", answer.incrimination, theme::alarm},
         {"Ridiculous", answer.ridiculousness, theme::gold}});
    Vec2 at = centre - Vec2(1.5F * pitch, 0);
    for (const auto& [name, value, colour] : attributes) {
        stage.text.draw(fmt::format("{}  {}", name, value), at - Vec2(0, 13), theme::body);
        draw_bar(stage, {Rect::around(at + Vec2(0, 15), {170, 18}), static_cast<float>(value) / 5,
                         0, colour, colour * 0.55F, 5});
        at.x += pitch;
    }
}

std::string effect_of(const Verdict& verdict) {
    if (!verdict.is_believed) {
        return fmt::format("He didn't believe it, so it hurt only you: composure {}.",
                           verdict.composure);
    }
    const std::string cost =
        verdict.composure == 0
            ? "It gave nothing away."
            : fmt::format("It gave something away: composure {}.", verdict.composure);
    return fmt::format("He believed it: suspicion {}. {}", verdict.suspicion, cost);
}

void draw_verdict(const Page& page, const Arguing& argument, const Verdict& verdict) {
    Stage& stage = page.stage;
    const Vec2 top{640, her_panel.min.y};
    const TextStyle wide = theme::no_wider(theme::body, 980);
    if (is_answer(verdict.ploy)) {
        const Answer& answer = argument.offered(page.setup.dialogue, verdict.ploy);
        const Odds& odds = verdict.odds;
        stage.text.draw(fmt::format("“{}”", answer.text), top + Vec2(0, 44),
                        theme::no_wider(theme::aside, 980));
        draw_attributes(stage, answer, top + Vec2(0, 102));
        stage.text.draw(fmt::format("A {:.0f}% chance:  {:.0f} for an answer this ridiculous,  "
                                    "{:+.0f} for charisma,  {:+.0f} for honesty",
                                    odds.sum(), odds.plausibility, odds.charisma,
                                    odds.honesty + 0.0F),
                        top + Vec2(0, 162), theme::coloured(wide, theme::muted));
        stage.text.draw(effect_of(verdict), top + Vec2(0, 198),
                        theme::coloured(wide, verdict.is_believed ? theme::assent : theme::alarm));
    } else {
        stage.text.draw(verdict.ploy == Ploy::silence
                            ? "You say nothing, and he tries something else."
                            : "You apply a plaster to your feelings.",
                        top + Vec2(0, 120), theme::heading);
    }
    if (argument.suspicion > 0 && argument.composure > 0) return;
    const Remark end = argument.suspicion == 0 ? Remark::lets_go : Remark::arrests;
    stage.text.draw(
        fmt::format("{}: “{}”", characters()[page.her()].title, page.remark(page.her(), end)),
        top + Vec2(0, 234), theme::coloured(theme::no_wider(theme::aside, 980), theme::bright));
}

// How he opens and how he closes.
void draw_aside(const Page& page, const Arguing& argument) {
    std::optional<Remark> remark;
    if (argument.turn == 0 && !argument.verdict) remark = Remark::halt;
    if (argument.composure == 0) remark = Remark::arrests;
    if (argument.suspicion == 0) remark = Remark::lets_go;
    if (!remark) return;
    draw_paragraph(
        page.stage, page.remark(speaker_of(argument.persona), *remark), {640, his_panel.max.y + 48},
        theme::no_wider(theme::coloured(theme::aside, theme::gold), his_panel.size().x - 20));
}

} // namespace

PageButtons buttons_of(const Page& page, const Arguing& argument) {
    constexpr float foot = 666;
    if (argument.verdict) {
        const std::string_view end = argument.suspicion == 0 ? "Walk away" : "Come quietly";
        const bool is_over = argument.suspicion == 0 || argument.composure == 0;
        return {{{Rect::around({640, foot}, {300, 44}), std::string(is_over ? end : "Go on")}}};
    }
    PageButtons buttons;
    for (int i = 0; std::cmp_less(i, answers_shown); ++i) {
        buttons.push_back({{Rect::around({640, 424 + 58 * static_cast<float>(i)}, {1000, 52}),
                            argument.offered(page.setup.dialogue, static_cast<Ploy>(i)).text, i}});
    }
    const Rules& rules = page.setup.rules;
    const Bag& bag = page.progress.bag;
    const LevelId level = page.progress.attempt.value_or(Attempt()).level;
    const float lead = lead_on_escaping(
        argument, rules, page.progress.escapes[page.setup.campaign.building_of(level)]);
    const auto at = [&](float x) { return Rect::around({x, foot}, {324, 44}); };
    buttons.push_back({{at(302), fmt::format("Stay silent (-{})", rules.argument.silence),
                        static_cast<int>(Ploy::silence), true, "campus/art/hud/speech"},
                       {at(640),
                        fmt::format("First aid (+{}), {} left", rules.argument.first_aid,
                                    bag.counts[Item::first_aid_kit]),
                        static_cast<int>(Ploy::first_aid), can_use_first_aid(argument, rules, bag),
                        "campus/art/items/first_aid_kit"},
                       {at(978), fmt::format("Run, {:.0f} m ahead", lead),
                        static_cast<int>(Ploy::escape), true, "campus/art/hud/shoe"}});
    return buttons;
}

void draw_page(const Page& page, const Arguing& argument) {
    Stage& stage = page.stage;
    const ArgumentRules& rules = page.setup.rules.argument;
    const Verdict verdict = argument.verdict.value_or(Verdict());
    const Tempers tempers = tempers_in(page, argument);
    const std::string_view words = his_words(page, argument);
    const Speaker him = speaker_of(argument.persona);

    const float apart = 430 + 300 * smooth(0.3F, 0, page.time);
    const float jolt = stage.preferences.display.shake
                           ? 3 * std::sin(page.spoken * 45) * smooth(0.45F, 0, page.spoken)
                           : 0;
    const auto dock = [&](float x, int change) {
        return Rect::around({x + jolt * static_cast<float>(std::min(change, 0)), dock_line - 150},
                            Vec2(300));
    };
    stage.glow({640 - apart, 250}, Vec2(280), faded(rgb(0x40c890), 0.35F));
    stage.glow({640 + apart, 250}, Vec2(280), faded(rgb(0xff6048), 0.35F));
    draw_portrait(stage, {page.her(), tempers.hers, page.time},
                  dock(640 - apart, verdict.composure));
    draw_portrait(stage, {him, tempers.his, page.time, page.is_talking(words), true},
                  dock(640 + apart, verdict.suspicion));

    draw_meter(page, {"Your composure", argument.composure, rules.composure, verdict.composure,
                      rgb(0x6ee0a0), 210});
    draw_meter(page, {"His suspicion", argument.suspicion, rules.suspicion[argument.difficulty],
                      verdict.suspicion, rgb(0xff7860), 1070});
    draw_notice(stage,
                fmt::format("Honesty {:+}", std::lround(rules.honesty * page.progress.honesty)),
                {640, 44});

    draw_speech_panel(stage, his_panel, characters()[him].title);
    TextStyle style = theme::coloured(theme::body, theme::bright);
    style.size = 22;
    draw_words(page, words, his_panel.grown(-32), style);
    draw_aside(page, argument);
    draw_panel(stage, her_panel);
    if (argument.verdict) draw_verdict(page, argument, verdict);
}

} // namespace gloam::campus

#include "games/curse/screen/notices.hpp"

#include "games/curse/screen/hud.hpp"
#include "games/curse/screen/words.hpp"
#include "stage/hud_piece.hpp"
#include "ui/widgets.hpp"

#include <fmt/core.h>

namespace gloam::curse {
namespace {

constexpr Seconds death_shows{7};
constexpr Seconds area_shows{4};
constexpr Seconds refusal_shows{1.4F};
constexpr Seconds headline_shows{3.2F};

float fading(Seconds age, Seconds shows) {
    return smooth(0, 0.15F, age.count()) * smooth(shows.count(), shows.count() - 0.6F, age.count());
}

} // namespace

void Notices::take(const View& view) {
    const Self& self = view.self;
    for (const Event& event : view.events) {
        const auto* deed = std::get_if<Deed>(&event);
        if (deed != nullptr && deed->player == self.seat) take_deed(*deed, self);
        const auto* death = std::get_if<Death>(&event);
        if (death == nullptr) continue;
        if (death->player == self.seat) {
            headline_ = {};
            continue;
        }
        deaths_.push_back({setup_->seats[death->player].name + " has fallen",
                           death->cause ? fate_of(*setup_, *death, self.seat) : ""});
    }
    // Where areas overlap, the first in the map is named.
    const auto here = std::ranges::find_if(setup_->land.areas, [&](const Area& area) {
        return area.bounds.grown(-1).contains(self.body.at);
    });
    if (here != setup_->land.areas.end() && here->name != area_.text) area_ = {here->name};
    if (view.outcome && !std::exchange(match_over_, true)) {
        const bool drawn = view.outcome->result == Result::draw;
        headline_ = {verdict(*setup_, *view.outcome, self.seat),
                     drawn ? "The last witches fell together" : "The last witch alive"};
        mood_ = Mood::relief;
    }
}

void Notices::take_deed(const Deed& deed, const Self& self) {
    using enum Deed::Kind;
    switch (deed.kind) {
    case cursed:
        headline_ = {
            "The curse is yours",
            fmt::format("Kill within {:.0f} seconds, or it takes you", seconds(self.curse_time))};
        mood_ = Mood::dread;
        break;
    case uncursed:
        headline_ = {"The curse moves on", "Now someone else is hunting"};
        mood_ = Mood::relief;
        break;
    case too_tired:
        refusal_ = {setup_->rules.soul.enabled ? "Too spent to run: find a potion"
                                               : "Too tired: stand still to rest"};
        break;
    case too_stunned: refusal_ = {"Stunned"}; break;
    case nothing_to_use: refusal_ = {"That slot is empty"}; break;
    default: break;
    }
}

void Notices::advance(Seconds elapsed) {
    for (Notice* notice : {&area_, &refusal_, &headline_}) notice->age += elapsed;
    for (Notice& death : deaths_) death.age += elapsed;
    std::erase_if(deaths_, [](const Notice& death) { return death.age > death_shows; });
}

void Notices::draw(Stage& stage) const {
    constexpr Vec2 refusal_place{640, 578};
    draw_deaths(stage);
    draw_area(stage);
    draw_headline(stage);
    const HudPiece piece(stage, anchor::bottom, lift_);
    stage.text.draw(
        refusal_.text, refusal_place,
        theme::coloured(theme::body, theme::alarm, fading(refusal_.age, refusal_shows)));
}

void Notices::draw_deaths(Stage& stage) const {
    constexpr std::size_t most_shown = 5;
    constexpr Vec2 first_death{1226, 90};
    constexpr Vec2 to_skull{24, 0};
    constexpr float line = 20;
    const HudPiece piece(stage, anchor::top_right);
    Vec2 pen = first_death;
    for (const Notice& death : std::span(deaths_).last(std::min(deaths_.size(), most_shown))) {
        const float alpha = fading(death.age, death_shows);
        draw_icon(stage, "curse/art/hud/skull", pen + to_skull, 0.55F, faded(white, alpha));
        stage.text.draw(
            death.text, pen,
            theme::coloured(theme::aligned(theme::body, Align::right), theme::bright, alpha));
        if (!death.detail.empty()) pen.y += line;
        stage.text.draw(
            death.detail, pen,
            theme::coloured(theme::aligned(theme::small, Align::right), theme::muted, alpha));
        pen.y += 1.5F * line;
    }
}

// It is smaller where her slots leave it little room.
void Notices::draw_area(Stage& stage) const {
    constexpr Vec2 place{28, 688};
    constexpr float ample = 260;
    const float to_middle = anchor::bottom.x / stage.preferences.display.interface_size;
    const float room = to_middle - slots_width(setup_->rules) / 2 - 1.5F * place.x;
    const HudPiece piece(stage, anchor::bottom_left, lift_);
    stage.text.draw(area_.text, place,
                    {.size = 26 * std::clamp(room / ample, 0.5F, 1.0F),
                     .colour = faded(theme::parchment, fading(area_.age, area_shows)),
                     .align = Align::left,
                     .face = Face::italic,
                     .widest = room});
}

// It is large enough at any interface size, and only makes way for what grows above it.
void Notices::draw_headline(Stage& stage) const {
    const Vec2 place{640, 30 + 140 * std::max(1.0F, stage.preferences.display.interface_size)};
    constexpr Vec2 to_detail{0, 46};
    const float alpha = fading(headline_.age, headline_shows);
    if (headline_.text.empty() || alpha <= 0) return;
    const bool dread = mood_ == Mood::dread;
    stage.blot(place + to_detail / 3.0F, {460, 110}, faded(theme::night, 0.8F * alpha));
    if (dread && stage.preferences.display.flashes)
        draw_veil(stage, 0.55F * smooth(0.9F, 0, headline_.age.count()));
    stage.glow(place, {380, 70}, faded(dread ? curse_colour : theme::trim, 0.6F * alpha));
    stage.text.draw(headline_.text, place,
                    {.size = 56, .colour = faded(dread ? rgb(0xf8dcff) : theme::gold, alpha)});
    stage.text.draw(headline_.detail, place + to_detail,
                    {.size = 24, .colour = faded(theme::bright, alpha), .face = Face::italic});
}

} // namespace gloam::curse

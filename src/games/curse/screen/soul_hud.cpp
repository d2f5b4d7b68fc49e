#include "games/curse/screen/soul_hud.hpp"

#include "stage/hud_piece.hpp"

#include <fmt/core.h>

namespace gloam::curse {
namespace {

constexpr Seconds soul_news_shows{4.5F};
constexpr Rgb soul_light = rgb(0xb8f8ff);
constexpr float to_mark_row = 19; // below the trough

struct SoulShades {
    Rgb top{};
    Rgb bottom{};
};

// Each is darker than the last, so that they differ in greyscale too.
SoulShades shades_of(Ebb ebb) {
    switch (ebb) {
    case Ebb::dim: return {rgb(0x90a8f0), rgb(0x3c48a0)};
    case Ebb::haunted: return {rgb(0xb078e0), rgb(0x502880)};
    case Ebb::spent: return {rgb(0xd85878), rgb(0x601838)};
    case Ebb::none: break;
    }
    return {rgb(0x88f0f0), rgb(0x2868c0)};
}

} // namespace

void SoulHud::take(const View& view, const Self& subject) {
    constexpr Seconds between_gains{0.3F}; // longer than a snapshot or a replay's frame
    for (const SoulNews news : watch_.take(view, *rules_)) {
        news_ = news;
        news_age_ = {};
    }
    if (!view.self.is_alive() || view.outcome) news_.reset();
    const float gain = subject.health - std::exchange(energy_, subject.health);
    if (gain > 0 && gain < rules_->soul.recovery * between_gains.count()) resting_ = between_gains;
}

void SoulHud::advance(Seconds elapsed) {
    time_ += elapsed;
    news_age_ += elapsed;
    resting_ -= std::min(resting_, elapsed);
    if (news_age_ > soul_news_shows) news_.reset();
}

std::string_view SoulHud::state_of(const Self& witch) const {
    constexpr auto words =
        std::to_array<std::string_view>({"Soul Energy", "Dim", "Haunted", "Spent"});
    return resting_ > Seconds{} ? "Resting"
                                : words.at(static_cast<std::size_t>(ebb_of(witch, *rules_)));
}

void SoulHud::draw_meter(Stage& stage, const Self& witch, Bar bar) const {
    constexpr float rim = 5.5F;
    constexpr Vec2 to_state{18, -11};
    const Rect trough = bar.area.grown(-rim);
    const Rect filled = Rect::at(trough.min, trough.size() * Vec2(saturate(bar.full), 1));
    const Ebb ebb = ebb_of(witch, *rules_);
    const SoulShades shades = shades_of(ebb);
    bar.top = shades.top;
    bar.bottom = shades.bottom;
    bar.notches = 1;

    const Vec2 row{trough.centre().x, trough.max.y + to_mark_row};
    stage.blot(row, {0.68F * trough.size().x, 26}, faded(theme::night, 0.85F));
    stage.glow(filled.centre(), filled.size() * Vec2(0.7F, 0) + Vec2(20, 40),
               faded(shades.bottom, 0.5F));
    draw_bar(stage, bar);
    draw_motes(stage, filled);
    draw_marks(stage, witch, trough);
    stage.text.draw(
        fmt::format("{:.0f} / {:.0f}", std::ceil(witch.health), witch.most_health(*rules_)),
        {trough.max.x, row.y},
        theme::coloured(theme::aligned(theme::small, Align::right), theme::bright));
    stage.text.draw(state_of(witch), bar.area.min + to_state,
                    theme::coloured(theme::aligned(theme::small, Align::left), soul_light));

    // A flame burns at its end, and shrinks as she ebbs.
    const Vec2 flame{filled.max.x, trough.centre().y};
    const float size = glm::mix(0.5F, 0.8F, bar.full);
    stage.glow(flame, Vec2(44 * size),
               faded(shades.top, 0.6F + 0.15F * stage.flicker(time_.count(), 0)));
    draw_icon(stage, "curse/art/hud/soul", flame + Vec2(0, std::sin(time_.count() * 3) - 8 * size),
              std::round(size * 10) / 10);
}

// They drift toward the flame.
void SoulHud::draw_motes(Stage& stage, const Rect& filled) const {
    constexpr float apart = 26;
    constexpr float speed = 14;
    const float drifted = time_.count() * speed;
    const int count = static_cast<int>(filled.size().x / apart);
    for (int i = 0; i < count; ++i) {
        const float along = std::fmod(drifted, apart) + static_cast<float>(i) * apart;
        const float phase = 2.4F * (static_cast<float>(i) - std::floor(drifted / apart));
        const Vec2 at{filled.min.x + along,
                      filled.centre().y + 0.3F * filled.size().y * std::sin(phase + time_.count())};
        stage.glow(
            at, Vec2(7),
            faded(white, 0.55F * std::sin(pi * along / (apart * static_cast<float>(count)))));
    }
}

// A mark that she has fallen below is lit and large, and any other faint and small.
void SoulHud::draw_marks(Stage& stage, const Self& witch, const Rect& trough) const {
    const SoulRules& soul = rules_->soul;
    for (const auto& [mark, news] :
         {std::pair(soul.dim, SoulNews::dim), std::pair(soul.haunted, SoulNews::haunted),
          std::pair(soul.spent, SoulNews::spent)}) {
        if (mark == 0) continue;
        const float x = glm::mix(trough.min.x, trough.max.x, mark);
        const Rect line{{x - 0.75F, trough.min.y}, {x + 0.75F, trough.max.y + 7}};
        stage.canvas.fill(line.grown(1), faded(ink, 0.7F));
        stage.canvas.fill(line, opaque(theme::gold));
        const bool passed = is_below(mark, witch, *rules_);
        const Vec2 at{x, trough.max.y + to_mark_row};
        const float fresh =
            news_ == news ? smooth(soul_news_shows.count(), 0, news_age_.count()) : 0;
        if (passed) stage.glow(at, Vec2(22 + 20 * fresh), faded(soul_light, 0.3F + 0.4F * fresh));
        draw_icon(stage, telling_of(news, soul).icon, at, passed ? 0.62F : 0.46F,
                  opaque(passed ? white : rgb(0x9890b0)));
    }
}

void SoulHud::draw_notice(Stage& stage) const {
    constexpr Vec2 place{640, 118};
    constexpr Vec2 margins{84, 42};
    constexpr float to_icon = 30;
    if (!news_) return;
    const float age = news_age_.count();
    const float alpha = smooth(0, 0.2F, age) * smooth(0, 0.6F, soul_news_shows.count() - age);
    const SoulTelling telling = telling_of(*news_, rules_->soul);
    constexpr float room = 600; // between her condition and the news of deaths
    const TextStyle style =
        theme::no_wider(theme::coloured(theme::body, theme::bright, alpha),
                        room / stage.preferences.display.interface_size - margins.x);
    const HudPiece piece(stage, anchor::top);
    const Rect pill =
        Rect::around(place, margins + Vec2(stage.text.width(telling.words, style), 0));
    draw_pill(stage, pill, alpha);
    draw_icon(stage, telling.icon, {pill.min.x + to_icon, place.y}, 0.62F, faded(white, alpha));
    stage.text.draw(telling.words, place + Vec2(to_icon / 2, 0), style);
}

void tell_of_soul_energy(ControlsCard& card) {
    for (ControlsCard::Tip& tip : card.tips) {
        if (tip.icon.ends_with("crystal")) {
            tip.title = "Strike unseen";
            tip.text = "From outside her view, a blow wounds deeply.\nYour swing guards your front "
                       "for a moment.";
        } else if (tip.icon.ends_with("potion")) {
            tip = {"curse/art/hud/soul", "Mind your Soul Energy",
                   "Moving and wounds drain it. Rest before you\ndim, or only a potion or a kill "
                   "refills it."};
        }
    }
}

} // namespace gloam::curse

#include "games/hover/screen/hud_banners.hpp"

#include "games/hover/screen/hud_style.hpp"

namespace gloam::hover {

void Countdown::advance(Seconds elapsed, Sound& sound) {
    time_ += elapsed;
    const int now = floor_to_int(time_ / beat);
    if (now < beats_sounded_ || now > counts) return;
    sound.play(now < counts ? "count" : "go");
    beats_sounded_ = now + 1;
}

void Countdown::draw(Stage& stage) const {
    constexpr float radius = 76;
    constexpr std::array<Rgb, counts + 1> colours{neon::pink, neon::amber, neon::gold, neon::volt};
    const int now = floor_to_int(time_ / beat);
    if (now > counts) return;
    const float part = time_ / beat - static_cast<float>(now);
    const Rgb colour = colours.at(static_cast<std::size_t>(now));
    // It stands above a lone player's craft, and between those of four.
    const Vec2 at = whole_screen.centre() - Vec2(0, 150);
    const float alpha = holds() ? 1 : smooth(0.9F, 0.4F, part);
    const float size = radius * (0.7F + 0.3F * popped(part * 4));
    draw_emblem(stage, "socket", 2.6F,
                {.at = at, .scale = Vec2(size / radius), .tint = faded(white, alpha)});
    stage.glow(at, Vec2(2 * size), faded(colour, 0.4F * alpha));
    stage.canvas.ring(
        {at, Vec2(size * 0.92F), 2, 14, -pi / 2, -pi / 2 + full_turn * (holds() ? 1 - part : 1)},
        faded(colour, alpha));
    stage.canvas.ring({at, Vec2(radius * (1 + part)), 2, 24},
                      faded(colour, 0.6F * smooth(0.7F, 0, part)));
    stage.text.draw(holds() ? std::to_string(counts - now) : "Go!", at,
                    neon::letters(holds() ? 96 : 62, colour, alpha));
}

void draw_banner(Stage& stage, std::string_view words, Seconds time) {
    constexpr float height = 104;
    constexpr float opening = 0.3F;
    const float open = smooth(0, opening, time.count());
    const Rect band = Rect::around(whole_screen.centre(), {screen_size.x, height * open});
    stage.canvas.fill(band, faded(neon::dark, 0.85F));
    for (const float y : {band.min.y, band.max.y}) {
        stage.canvas.fill({{0, y - 1}, {screen_size.x, y + 1}}, faded(neon::pink, open),
                          faded(neon::cyan, open), true);
    }
    stage.glow(band.centre(), {360, height}, faded(neon::violet, 0.3F * open));
    stage.text.draw(words, band.centre() + Vec2(120 * (1 - open), 0),
                    neon::letters(60, neon::text, open));
}

} // namespace gloam::hover

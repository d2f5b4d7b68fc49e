#include "games/possess/screen/end_chart.hpp"

#include "core/text.hpp"

namespace gloam::possess {
namespace {

constexpr TextStyle axis_words{.size = 14, .colour = opaque(theme::muted)};

// The least of 1, 2 and 5 times a power of ten that cuts `span` into no more than `most` steps.
int round_step(float span, float most) {
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (span <= most * static_cast<float>(step)) return step;
        }
    }
}

struct ChartAxes {
    Rect plot;
    float seconds = 1;
    float health = 1;

    [[nodiscard]] Vec2 at(std::size_t second, float value) const {
        return {glm::mix(plot.min.x, plot.max.x, static_cast<float>(second) / seconds),
                glm::mix(plot.max.y, plot.min.y, saturate(value / health))};
    }
};

void draw_axes(Stage& stage, const ChartAxes& axes) {
    constexpr Vec2 to_health{-8, 0};
    constexpr Vec2 to_time{0, 14};
    constexpr float minute = 60;
    const int health_step = round_step(axes.health, 6);
    for (int health = 0; static_cast<float>(health) <= axes.health; health += health_step) {
        const Vec2 left = axes.at(0, static_cast<float>(health));
        stage.canvas.fill(Rect::at(left, {axes.plot.size().x, 1}),
                          faded(theme::trim, health == 0 ? 0.7F : 0.14F));
        stage.text.draw(std::to_string(health), left + to_health,
                        theme::aligned(axis_words, Align::right));
    }
    const int time_step = axes.seconds > 2.5F * minute ? 60 * round_step(axes.seconds / minute, 8)
                                                       : round_step(axes.seconds, 8);
    for (int second = 0; static_cast<float>(second) <= axes.seconds; second += time_step)
        stage.text.draw(clock_text(second), axes.at(second, 0) + to_time, axis_words);
}

void draw_level_bands(Stage& stage, const Rules& rules, std::span<const Sample> samples,
                      const ChartAxes& axes) {
    constexpr Vec2 to_title{7, 10};
    for (std::size_t second = 0; second < samples.size(); ++second) {
        const int level = samples[second].level;
        if (second > 0 && samples[second - 1].level == level) continue;
        const Vec2 top = axes.at(second, axes.health);
        const std::string& title = rules.levels[level].title;
        const TextStyle style =
            theme::coloured(theme::aligned(axis_words, Align::left), theme::trim);
        const float latest = axes.plot.max.x - stage.text.width(title, style);
        stage.canvas.fill(Rect::at(top, {1, axes.plot.size().y}), faded(theme::trim, 0.55F));
        stage.text.draw(title, {std::min(top.x + to_title.x, latest), top.y + to_title.y}, style);
    }
}

void draw_stroke(Stage& stage, Vec2 from, Vec2 to, float half_width, Rgb colour) {
    const Vec2 overlap = unit_or(to - from, {1, 0}) * (half_width / 3);
    stage.canvas.ribbon(std::array{Knot{from - overlap, half_width, opaque(colour)},
                                   Knot{to + overlap, half_width, opaque(colour)}},
                        Blend::normal);
}

void draw_pools(Stage& stage, std::span<const Sample> samples, const ChartAxes& axes) {
    for (std::size_t i = 0; i + 1 < samples.size(); ++i) {
        const Rect column{axes.at(i, samples[i].host), axes.at(i + 1, 0)};
        stage.canvas.fill(column, faded(gauge::host, 0.8F), faded(gauge::host_deep, 0.3F));
    }
    for (const auto& [half_width, colour] : {std::pair(5.5F, ink), std::pair(2.8F, gauge::witch)}) {
        for (std::size_t i = 0; i + 1 < samples.size(); ++i) {
            draw_stroke(stage, axes.at(i, samples[i].witch), axes.at(i + 1, samples[i + 1].witch),
                        half_width, colour);
        }
    }
}

void draw_legend(Stage& stage, const Rect& area) {
    constexpr float height = 17;
    constexpr float entry_width = 130;
    constexpr Vec2 swatch{22, 12};
    const TextStyle words = theme::aligned(theme::small, Align::left);
    const Vec2 hosts{area.max.x - entry_width, area.min.y + height};
    const Vec2 own = hosts - Vec2(entry_width, 0);
    stage.text.draw("Health over the run", area.min + height,
                    theme::coloured(theme::aligned(theme::body, Align::left), theme::gold));
    stage.canvas.fill(Rect::around(hosts, swatch), opaque(gauge::host), opaque(gauge::host_deep));
    stage.text.draw("Your hosts'", hosts + Vec2(height, 0), words);
    stage.canvas.fill(Rect::around(own, {swatch.x, 3}), opaque(gauge::witch));
    stage.text.draw("Your own", own + Vec2(height, 0), words);
}

} // namespace

void draw_health_chart(Stage& stage, const Rules& rules, std::span<const Sample> samples,
                       const Rect& area, float shown) {
    constexpr Vec2 before{46, 38};
    constexpr Vec2 after{24, 28};
    constexpr float most_health = 1e7F;
    constexpr float headroom = 1.14F;
    draw_well(stage, area);
    draw_legend(stage, area);
    if (samples.empty()) return;
    ChartAxes axes{{area.min + before, area.max - after},
                   std::max(static_cast<float>(samples.size() - 1), 1.0F)};
    for (const Sample& sample : samples)
        axes.health = std::max({axes.health, sample.witch * headroom, sample.host * headroom});
    axes.health = std::min(axes.health, most_health);
    const auto so_far = samples.first(
        static_cast<std::size_t>(saturate(shown) * static_cast<float>(samples.size())));
    draw_axes(stage, axes);
    draw_pools(stage, so_far, axes);
    draw_level_bands(stage, rules, so_far, axes);
    if (so_far.empty()) return;
    const float last = so_far.back().witch;
    draw_icon(stage, last > 0 ? "possess/art/hud/hat" : "possess/art/hud/skull",
              axes.at(so_far.size() - 1, last), 0.55F);
}

} // namespace gloam::possess

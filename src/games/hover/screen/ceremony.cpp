#include "games/hover/screen/ceremony.hpp"

#include "games/hover/screen/ceremony_hall.hpp"
#include "games/hover/screen/craft_art.hpp"
#include "games/hover/screen/hud_style.hpp"

#include <fmt/core.h>

namespace gloam::hover {
namespace {

struct MedalLook {
    std::string_view emblem;
    Rgb ribbon{};
};

// In the order of all_awards.
constexpr std::array<MedalLook, all_awards.size()> medal_looks{{{"boost", neon::volt},
                                                                {"streak", neon::gold},
                                                                {"rocket", neon::pink},
                                                                {"flame", neon::amber},
                                                                {"spikes", neon::violet},
                                                                {"plaster", rgb(0x7affc8)},
                                                                {"broken_bot", neon::cyan},
                                                                {"scowl", rgb(0xff7af0)}}};

constexpr Vec2 contender_card{126, 204};
constexpr float small_medal = 0.29F;
constexpr float large_medal = 1.3F;

// It is sharp at `size`.
void draw_medal(Stage& stage, std::size_t award, Vec2 at, float size, float scale = 1,
                float angle = 0) {
    constexpr float emblem_size = 1.35F;
    const MedalLook& look = medal_looks.at(award);
    const Placement placement{.at = at, .scale = Vec2(scale), .angle = angle};
    if (size > small_medal) {
        Placement ribbon = placement;
        ribbon.tint = opaque(look.ribbon);
        draw_emblem(stage, "medal_ribbon", size, ribbon);
    }
    draw_emblem(stage, "medal", size, placement);
    draw_emblem(stage, look.emblem, size * emblem_size, placement);
}

Rect card_at(const Rect& area, float place, std::size_t count) {
    constexpr float pitch = 135;
    const float across = (place - static_cast<float>(count - 1) / 2) * pitch;
    // One that changes places hops.
    const float hop = 14 * std::abs(std::sin(place * pi));
    return Rect::around({area.centre().x + across, area.max.y - contender_card.y / 2 - hop},
                        contender_card);
}

// They overlap when there are many.
Vec2 medal_slot(const Rect& card, std::size_t index, std::size_t count) {
    const auto gaps = static_cast<float>(count - 1);
    const float pitch = std::min(34.0F, (card.size().x - 44) / std::max(gaps, 1.0F));
    return {card.centre().x + (static_cast<float>(index) - gaps / 2) * pitch, card.max.y - 25};
}

void draw_contender(Stage& stage, const Setup& setup, const Contender& one, const Rect& card,
                    float lit, Seconds time) {
    constexpr float widest = contender_card.x - 16;
    const Standing& standing = one.standing;
    const Entrant& entrant = setup.seats[standing.seat];
    const Rgb colour = colour_of(setup, standing.seat);
    const Vec2 top{card.centre().x, card.min.y};
    const float alpha = standing.has_left ? 0.5F : 1;
    if (lit > 0) stage.glow(card.centre(), contender_card * 0.95F, faded(colour, 0.8F * lit));
    draw_plate(stage, card, glm::mix(colour, white, 0.5F * lit), alpha);
    stage.text.draw(standing.has_left ? "Left" : ordinal(standing.rank), top + Vec2(0, 18),
                    neon::letters(18, standing.leads() ? neon::gold : neon::dim));
    draw_craft(stage, setup.liveries, entrant.livery, top + Vec2(0, 68), 76, -pi / 5,
               time.count() + static_cast<float>(standing.seat));
    stage.text.draw(
        entrant.name, top + Vec2(0, 116),
        theme::no_wider(neon::letters(19, glm::mix(colour, white, 0.4F), alpha), widest));
    stage.text.draw(
        std::to_string(standing.points), top + Vec2(0, 143),
        theme::no_wider(neon::letters(29, glm::mix(neon::text, neon::gold, lit), alpha), widest));
    for (std::size_t i = 0; i < one.medals.size(); ++i) {
        draw_medal(stage, one.medals[i], medal_slot(card, i, one.medals.size()), small_medal);
    }
}

void draw_citation(Stage& stage, const Presentation& now, Vec2 at, Seconds since) {
    const Award& award = all_awards.at(now.award);
    const float alpha =
        smooth(0, 0.25F, since.count()) * smooth(0, 0.2F, (Presentation::length - since).count());
    const Vec2 pen = at + Vec2(40 * smooth(0.3F, 0, since.count()), 0);
    const auto write = [&](std::string_view text, float down, float size, Rgb colour) {
        stage.text.draw(text, pen + Vec2(0, down),
                        theme::aligned(neon::letters(size, colour, alpha), Align::left));
    };
    write(award.title, -42, 50, medal_looks.at(now.award).ribbon);
    write(fmt::format("for the most {}: {}", award.most, now.count), 8, 24, neon::text);
    write(fmt::format("+{} points{}", now.points, now.to.size() > 1 ? " each" : ""), 48, 30,
          neon::gold);
}

// The medal stays on show, while one like it flies to each who has earned it.
void draw_presentation(Stage& stage, const Rect& area, const Presentation& now,
                       std::span<const Contender> row, Seconds time) {
    const Seconds since = time - now.from;
    const Vec2 home{area.centre().x - 160, area.min.y + 152};
    const float scale =
        popped(since / Seconds{0.4F}) * smooth(0, 0.2F, (Presentation::length - since).count());
    draw_rays(stage, home, 170 * scale, medal_looks.at(now.award).ribbon, time);
    draw_medal(stage, now.award, home, large_medal, scale, 0.06F * std::sin(since.count() * 4));
    draw_citation(stage, now, home + Vec2(116, 6), since);
    if (since < Presentation::flies) return;

    const float flown =
        smooth(Presentation::flies.count(), Presentation::lands.count(), since.count());
    for (const Seat seat : now.to) {
        const Contender& one = row[seat];
        const Rect card = card_at(area, one.place, row.size());
        if (since < Presentation::lands) {
            const Vec2 slot = medal_slot(card, one.medals.size(), one.medals.size() + 1);
            const Vec2 at = glm::mix(home, slot, Vec2(flown, flown * flown));
            stage.glow(at, {70, 70}, faded(neon::gold, 0.6F));
            draw_medal(stage, now.award, at, large_medal,
                       std::lerp(0.8F, small_medal / large_medal, flown), flown * full_turn);
            continue;
        }
        const float after = (since - Presentation::lands) / Seconds{1};
        stage.canvas.ring({medal_slot(card, one.medals.size() - 1, one.medals.size()),
                           Vec2(16 + 120 * after), 2, 14},
                          faded(neon::gold, smooth(0.4F, 0, after)));
        stage.text.draw(fmt::format("+{}", now.points),
                        {card.centre().x, card.min.y - 14 - 18 * after},
                        neon::letters(28, neon::gold, smooth(1, 0.7F, after)));
    }
}

// As they finished.
std::vector<Standing> final_order(std::span<const Contender> row) {
    std::vector<Standing> order(row.size());
    for (const Contender& one : row)
        order.at(static_cast<std::size_t>(std::lround(one.place))) = one.standing;
    return order;
}

} // namespace

Ceremony::Ceremony(const Setup& setup, const View& last) : setup_(&setup), script_(setup, last) {}

bool Ceremony::show(Stage& stage, const Rect& area, Seconds time) {
    constexpr float to_panels_edge = 17;
    constexpr float foot = 22; // where the page may lay a note
    if (const auto effect = script_.sound_between(std::exchange(heard_until_, time), time))
        stage.sound.play(*effect);
    const Rect hall = area.grown(to_panels_edge);
    const Rect room{area.min, area.max - Vec2(0, foot)};
    const Vec2 middle{area.centre().x, area.min.y + 160};
    const std::vector<Contender> row = script_.row_at(time);
    const Presentation* const now = script_.presentation_at(time);
    const bool is_crowned = time >= script_.crowning();

    stage.canvas.clip(hall);
    draw_hall(stage, hall, time);
    if (is_crowned) {
        draw_podium(stage, *setup_, final_order(row), room, time - script_.crowning());
    } else if (time >= script_.drumroll()) {
        draw_searchlights(stage, hall, time - script_.drumroll());
        stage.text.draw("And the winner is…", middle, neon::letters(50));
    } else if (now == nullptr) {
        draw_rays(stage, middle - Vec2(0, 50), 150, neon::gold, time);
        draw_emblem(stage, "trophy", 2.4F,
                    {.at = middle - Vec2(0, 50), .scale = Vec2(popped(time / Seconds{0.4F}))});
        stage.text.draw("The awards", middle + Vec2(0, 50), neon::letters(50, neon::gold));
    }
    for (const Contender& one : row) {
        const bool is_awarded =
            now != nullptr && std::ranges::count(now->to, one.standing.seat) > 0;
        float lit = is_crowned && one.standing.rank == 1 && !one.standing.has_left ? 1 : 0;
        if (is_awarded) lit = smooth(0.6F, 0.9F, (time - now->from).count());
        draw_contender(stage, *setup_, one, card_at(room, one.place, row.size()), lit, time);
    }
    if (now != nullptr) draw_presentation(stage, room, *now, row, time);
    if (is_crowned) draw_confetti(stage, hall, time - script_.crowning());
    stage.canvas.clip();
    return time >= script_.end();
}

} // namespace gloam::hover

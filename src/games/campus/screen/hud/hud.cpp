#include "games/campus/screen/hud/hud.hpp"

#include "core/text.hpp"
#include "games/campus/screen/controls/controls.hpp"
#include "games/campus/screen/hud/prompt.hpp"
#include "games/campus/screen/pages/portrait.hpp"
#include "games/campus/screen/place/things.hpp"
#include "stage/hud_piece.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

struct Overlay {
    Stage& stage;
    const Setup& setup;
    const View& view;
    const Progress& progress = view.progress;
    const Floor& floor = setup.floors[view.visit.floor];
};

const Entrance* next_entrance(const Overlay& now) {
    const Campaign& campaign = now.setup.campaign;
    if (now.progress.cleared >= campaign.levels.size()) return nullptr;
    const auto found = std::ranges::find(now.floor.entrances,
                                         campaign.levels[LevelId(now.progress.cleared)].building,
                                         &Entrance::building);
    return found == now.floor.entrances.end() ? nullptr : &*found;
}

void draw_standing(const Overlay& now) {
    constexpr Rect plate{{60, 22}, {294, 88}};
    Stage& stage = now.stage;
    const HudPiece piece(stage, anchor::top_left);
    const TextStyle left = theme::aligned(theme::body, Align::left);
    draw_panel(stage, plate);
    const Mood mood = is_chased(now.view.visit) ? Mood::shocked : Mood::calm;
    draw_medallion(stage, {speaker_of(now.progress.student), mood, seconds(now.view.time)},
                   {58, 55}, 44);
    stage.text.draw(now.floor.is_overworld() ? "The campus" : now.floor.title, {110, 42},
                    theme::no_wider(theme::coloured(left, theme::gold), 170));
    if (!now.progress.attempt) {
        stage.text.draw(
            fmt::format("{} of {} levels", now.progress.cleared, now.setup.campaign.levels.size()),
            {110, 67}, left);
        return;
    }
    const Score& score = now.progress.attempt->score;
    draw_icon(stage, "campus/art/hud/stopwatch", {120, 67}, 0.5F);
    stage.text.draw(clock_text(score.time.count() / ticks_a_second), {136, 67}, left);
    draw_icon(stage, "campus/art/hud/eye", {216, 67}, 0.55F);
    stage.text.draw(std::to_string(score.sightings), {234, 67}, left);
}

void draw_errands(const Overlay& now) {
    Stage& stage = now.stage;
    const Visit& visit = now.view.visit;
    const HudPiece piece(stage, anchor::top_right);
    float y = 42;
    const auto add = [&](std::string_view icon, const std::string& text, Rgb colour) {
        const TextStyle style = theme::no_wider(
            theme::aligned(theme::coloured(theme::body, colour), Align::right), 200);
        const float left = 1190 - stage.text.width(text, style);
        draw_pill(stage, {{left, y - 20}, {1262, y + 20}});
        draw_icon(stage, icon, {left + 28, y}, 0.62F);
        stage.text.draw(text, {1242, y - 1}, style);
        y += 46;
    };
    if (const Entrance* next = next_entrance(now)) {
        const Campaign& campaign = now.setup.campaign;
        add("campus/art/doors/sign_next",
            campaign.buildings[campaign.buildings.find(next->building).value_or(BuildingId())]
                .title,
            theme::gold);
    } else if (const std::size_t clues = clues_left(now.floor, visit); clues > 0) {
        add("campus/art/items/clue", fmt::format("{} to find", clues), theme::gold);
    } else if (now.floor.exit) {
        add("campus/art/hud/stairs", "Find the stairs", theme::assent);
    }
    for (std::size_t i = 0; i < now.floor.pickups.size(); ++i) {
        const std::string& code = now.floor.pickups[i].code;
        if (visit.taken[i] && !code.empty()) add("campus/art/items/note", code, theme::parchment);
    }
    const auto add_timer = [&](std::string_view icon, std::string_view what, Ticks left) {
        if (left == no_ticks) return;
        add(icon, fmt::format("{} {:.0f}", what, std::ceil(seconds(left))), theme::ghostly);
    };
    for (const Lighting& light : visit.lights)
        add_timer("campus/art/doors/switch_off", "Lights in", light.timer);
    add_timer("campus/art/items/energy_drink", "Burst", visit.her.burst);
    add_timer("campus/art/hud/speech", "Grace", visit.her.grace);
}

void draw_slot(Stage& stage, const Bag& bag, Item item, Vec2 centre) {
    constexpr Vec2 size{58, 58};
    const bool is_equipped = bag.equipped == item;
    const Rect area = Rect::around(centre - Vec2(0, is_equipped ? 10 : 0), size);
    draw_button(stage, area, bag.highlight == item, 0.94F);
    if (is_equipped) stage.glow(area.centre(), Vec2(44), faded(theme::assent, 0.7F));

    if (item == Item::key && bag.has(item)) {
        Vec2 at = area.centre() - Vec2(8, -2) * static_cast<float>(bag.counts[item] - 1);
        for (const KeyShape shape : every<KeyShape>()) {
            if (!bag.has(shape)) continue;
            draw_icon(stage, art_of(shape), at, 0.85F);
            at += Vec2(16, -4);
        }
    } else {
        draw_icon(stage, art_of(item), area.centre(), 0.85F,
                  bag.has(item) ? opaque(white) : Rgba(0.4F, 0.36F, 0.5F, 0.45F));
    }
    if (bag.has(item))
        stage.text.draw(std::to_string(bag.counts[item]), area.max - 13.0F, theme::body);
    if (is_equipped) draw_icon(stage, "common/art/tick", {area.max.x - 8, area.min.y + 8}, 0.8F);
    if (stage.devices.prefers_pad()) return;
    stage.text.draw(std::to_string(static_cast<int>(item) + 1), area.min + 12.0F,
                    theme::coloured(theme::small, theme::muted));
}

void draw_inventory(const Overlay& now) {
    constexpr float pitch = 64;
    Stage& stage = now.stage;
    const Bag& bag = now.progress.bag;
    const HudPiece piece(stage, anchor::bottom);
    for (const Item item : every<Item>()) {
        draw_slot(stage, bag, item, {640 + pitch * (static_cast<float>(item) - 2.5F), 680});
    }
    const std::string held =
        fmt::format("{}: {} of {}", title_of(bag.highlight), bag.counts[bag.highlight],
                    most_of(bag.highlight, now.setup.rules.items));
    const Rect label = Rect::at({838, 662}, {stage.text.width(held, theme::small) + 36, 40});
    draw_pill(stage, label, 0.85F);
    stage.text.draw(held, label.centre(), theme::small);

    const Intent intent = intent_of(now.setup, now.progress, now.view.visit);
    const std::string text = prompt_for(now.setup, now.progress, now.view.visit, intent);
    if (intent.is_possible()) {
        draw_prompts(stage, std::array{Prompt{&actions().interact, text}}, {640, 614});
    } else if (!text.empty()) {
        draw_notice(stage, text, {640, 614});
    }
}

// Toward the next building, while its door is out of view.
void draw_bearing(const Overlay& now, const Projection& world) {
    constexpr Rect frame{{60, 140}, {1220, 580}};
    const Entrance* next = next_entrance(now);
    if (next == nullptr || whole_screen.contains(world.to_screen(next->at))) return;
    const Vec2 at = frame.nearest(world.to_screen(next->at));
    const Vec2 way = unit_or(world.to_screen(next->at) - whole_screen.centre(), {1, 0});
    const float nudge = 5 * std::sin(seconds(now.view.time) * 5);
    now.stage.glow(at, Vec2(56), faded(theme::gold, 0.5F));
    now.stage.canvas.draw(now.stage.art.sprite("campus/art/doors/sign_next"),
                          {.at = at + way * nudge, .angle = angle_of(way) - pi / 2});
}

} // namespace

void draw_hud(Stage& stage, const Setup& setup, const View& view, const Projection& world) {
    const Overlay now{stage, setup, view};
    draw_bearing(now, world);
    draw_standing(now);
    draw_errands(now);
    draw_inventory(now);
}

} // namespace gloam::campus

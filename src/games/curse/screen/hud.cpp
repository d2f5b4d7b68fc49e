#include "games/curse/screen/hud.hpp"

#include "games/curse/screen/controls.hpp"
#include "games/curse/screen/words.hpp"
#include "stage/hud_piece.hpp"
#include "ui/game_screens.hpp"

#include <fmt/core.h>

namespace gloam::curse {
namespace {

constexpr Vec2 medal_place{62, 60};
constexpr Rect health_bar{{92, 30}, {342, 60}};
constexpr Rect stamina_bar{{92, 62}, {302, 85}};
constexpr Rect soul_bar{{92, 30}, {342, 64}};
constexpr Vec2 condition_icon{122, 108};
constexpr Vec2 banner_place{640, 47};
constexpr float banner_width = 260;
constexpr Rect remain_pill{{1112, 20}, {1262, 62}};
constexpr Vec2 slots_centre{640, 674};
constexpr float slot_pitch = 67;
constexpr float above_head = 2.35F; // tiles

void draw_remaining(Stage& stage, const View& view) {
    const HudPiece piece(stage, anchor::top_right);
    draw_pill(stage, remain_pill);
    const Vec2 left{remain_pill.min.x, remain_pill.centre().y};
    draw_icon(stage, "curse/art/hud/hat", left + Vec2(30, -1), 0.68F);
    const std::size_t count = view.alive.count();
    stage.text.draw(fmt::format("{} {}", count, count == 1 ? "remains" : "remain"),
                    left + Vec2(92, 0), theme::body);
}

// The witch whom the viewer knows to be cursed.
const Self* known_hunter(const View& view) {
    if (view.self.cursed) return &view.self;
    const auto found = std::ranges::find_if(view.everyone, &Self::cursed);
    return found == view.everyone.end() ? nullptr : &*found;
}

void draw_item_prompts(Stage& stage, const Self& witch, const ItemRules& item, Vec2 at) {
    const Actions& act = actions();
    std::vector<Prompt> prompts{{&act.use, (item.is_throwable() ? "Aim " : "Drink ") + item.title}};
    if (witch.aiming) prompts = {{&act.attack, "Throw " + item.title}, {&act.use, "Cancel"}};
    draw_prompts(stage, prompts, at);
}

// Large meters push the banner to the right.
Vec2 banner_shift(const Stage& stage) {
    constexpr float gap = 8;
    const float needed = health_bar.max.x + gap + banner_width / 2;
    return {std::max(0.0F, needed * stage.preferences.display.interface_size - banner_place.x), 0};
}

} // namespace

float slots_width(const Rules& rules) { return slot_pitch * static_cast<float>(rules.hands.slots); }

void Hud::take(const WorldPainter& world) {
    const Self& witch = world.subject();
    health_.now = witch.health / witch.most_health(setup_->rules);
    stamina_.now = witch.body.stamina / witch.most_stamina(setup_->rules);
    cursed_ = world.view().self.cursed;
    soul_.take(world.view(), witch);
    const Seat own = world.view().self.seat;
    for (const Event& event : world.view().events) {
        const auto* hit = std::get_if<Hit>(&event);
        if (hit != nullptr && hit->target == own) {
            hurt_ = 1;
            shown_hurt_ = Seconds{2};
        }
        const auto* deed = std::get_if<Deed>(&event);
        if (deed != nullptr && deed->player == own && deed->kind == Deed::Kind::too_tired)
            refused_ = 1;
    }
}

void Hud::advance(Seconds elapsed) {
    time_ += elapsed;
    soul_.advance(elapsed);
    for (Gauge* gauge : {&health_, &stamina_}) {
        gauge->trailing = std::max(gauge->now, gauge->trailing - elapsed / Seconds{2});
    }
    hurt_ = approach(hurt_, 0, elapsed / Seconds{0.7F});
    shown_hurt_ -= std::min(shown_hurt_, elapsed);
    dread_ = approach(dread_, cursed_ ? 1 : 0, elapsed / Seconds{2});
    refused_ = approach(refused_, 0, elapsed / Seconds{0.5F});
}

void Hud::draw(Stage& stage, const WorldPainter& world) const {
    const View& view = world.view();
    const Self& witch = world.subject();
    draw_edges(stage, view.self);
    if (view.self.is_alive()) draw_over_head(stage, world);
    draw_labels(stage, world);
    if (witch.is_alive()) {
        draw_meters(stage, witch);
        draw_condition(stage, witch);
        draw_slots(stage, witch, view.self.is_alive() && !in_replay_);
    }
    if (!view.outcome) draw_banner(stage, view);
    draw_remaining(stage, view);
    soul_.draw_notice(stage);
}

void Hud::draw_health_and_stamina(Stage& stage, const Self& witch, Vec2 shaken) const {
    const Display& display = stage.preferences.display;
    const Rules& rules = setup_->rules;
    const int notches = static_cast<int>(std::lround(5 * witch.strength(rules)));
    draw_bar(stage,
             {health_bar, health_.now, health_.trailing, rgb(0xff7a78), rgb(0x9a1c40), notches});
    stage.text.draw(
        fmt::format("{:.0f} / {:.0f}", std::ceil(witch.health), witch.most_health(rules)),
        health_bar.centre(), theme::coloured(theme::small, theme::bright));

    // The bar greys while she can't afford a swing.
    const Rect bar = stamina_bar.moved(shaken);
    const bool spent = witch.body.stamina < rules.melee.cost;
    if (display.flashes)
        stage.glow(bar.centre(), bar.size() * Vec2(0.8F, 2), faded(theme::alarm, refused_));
    draw_bar(stage, {bar, stamina_.now, stamina_.trailing, spent ? rgb(0xa8a878) : rgb(0xb0f09c),
                     spent ? rgb(0x585838) : rgb(0x26865c), notches});
}

// A bar shakes when she can't afford something.
void Hud::draw_meters(Stage& stage, const Self& witch) const {
    const HudPiece piece(stage, anchor::top_left);
    const bool shakes = stage.preferences.display.shake;
    const Vec2 shaken{shakes ? 7 * refused_ * std::sin(time_.count() * 60) : 0, 0};
    if (setup_->rules.soul.enabled) {
        soul_.draw_meter(stage, witch, {soul_bar.moved(shaken), health_.now, health_.trailing});
    } else {
        draw_health_and_stamina(stage, witch, shaken);
    }
    const Look look = setup_->seats[witch.seat].look;
    draw_icon(stage, "curse/art/hud/medal", medal_place, 1);
    stage.glow(medal_place, Vec2(witch.cursed ? 80 : 46),
               faded(witch.cursed ? curse_colour : rgb(0x7050c0), 0.7F));
    draw_portrait(stage, setup_->classes, look, medal_place + Vec2(0, 14), 0.74F);
}

// Without flashes, a word stands for the red that a wound would have sent round the screen.
void Hud::draw_condition(Stage& stage, const Self& witch) const {
    const bool bleeding = witch.bleeding > no_ticks;
    if (!bleeding && (stage.preferences.display.flashes || shown_hurt_ <= Seconds{})) return;
    const HudPiece piece(stage, anchor::top_left);
    draw_icon(stage, bleeding ? "curse/art/hud/bleeding" : "curse/art/hud/heart",
              condition_icon + Vec2(0, 2 * std::sin(time_.count() * 9)), 0.7F);
    stage.text.draw(bleeding ? "Bleeding" : "Hurt", condition_icon + Vec2(20, 0),
                    theme::coloured(theme::aligned(theme::body, Align::left), theme::alarm));
}

void Hud::draw_slots(Stage& stage, const Self& witch, bool is_own) const {
    constexpr float raised = 6;
    constexpr Vec2 to_label{-23, -19};
    constexpr Vec2 to_title{0, -58};
    const Rules& rules = setup_->rules;
    const HudPiece piece(stage, anchor::bottom, {0, in_replay_ ? 10 - replay_bar_height : 0});
    for (int slot = 0; slot < rules.hands.slots; ++slot) {
        const bool chosen = slot == witch.slot;
        const float across = static_cast<float>(2 * slot + 1 - rules.hands.slots) / 2;
        const Vec2 at = slots_centre + Vec2(across * slot_pitch, chosen ? -raised : 0);
        if (chosen) stage.glow(at, Vec2(64), faded(rgb(0xffb050), 0.55F));
        draw_icon(stage, chosen ? "curse/art/hud/slot_selected" : "curse/art/hud/slot", at, 1);
        if (const auto item = witch.items.at(slot))
            draw_icon(stage, item_art(rules, *item), at, 0.92F);
        const auto controls =
            actions().slots.at(slot).controls(stage.devices, stage.devices.prefers_pad());
        if (controls.empty()) continue;
        stage.text.draw(label_of(controls.front()), at + to_label,
                        {.size = 13, .align = Align::left, .widest = -2 * to_label.x});
    }
    if (is_own && witch.held())
        draw_item_prompts(stage, witch, rules.items[*witch.held()], slots_centre + to_title);
}

void Hud::draw_banner(Stage& stage, const View& view) const {
    constexpr Vec2 to_words{0, -12};
    constexpr Vec2 to_timer{0, 17};
    constexpr Ticks urgent = ticks(Seconds{10});
    const HudPiece piece(stage, anchor::top, banner_shift(stage));
    const Self* const hunter = known_hunter(view);
    if (hunter == nullptr) {
        draw_icon(stage, "curse/art/hud/banner", banner_place, 1);
        stage.text.draw("Someone is cursed", banner_place + to_words, theme::body);
        draw_icon(stage, "curse/art/hud/curse", banner_place + to_timer, 0.5F);
        return;
    }
    const bool own = hunter->seat == view.self.seat;
    const float urgent_beat =
        stage.preferences.display.flashes ? std::fmod(seconds(hunter->curse_left), 1.0F) : 1;
    const float beat = hunter->curse_left < urgent ? urgent_beat : 0.4F;
    if (own) stage.glow(banner_place, {260, 90}, faded(curse_colour, 0.4F + 0.6F * beat));
    draw_icon(stage, "curse/art/hud/banner", banner_place, 1);
    const std::string words =
        own ? "You are cursed. Kill!" : setup_->seats[hunter->seat].name + " is cursed";
    stage.text.draw(words, banner_place + to_words,
                    theme::no_wider(theme::coloured(theme::body, rgb(0xf0c0ff)), 215));
    stage.text.draw(
        countdown_text(hunter->curse_left), banner_place + to_timer,
        {.size = 22, .colour = opaque(glm::mix(theme::alarm, white, saturate(2 * beat - 1)))});
}

void Hud::draw_over_head(Stage& stage, const WorldPainter& world) const {
    constexpr Vec2 below_feet{0, 42};
    const Self& self = world.view().self;
    const Projection lens = world.camera().projection();
    const Vec2 feet = world.place_of(self);
    const Vec2 over =
        lens.to_screen(feet - Vec2(0, above_head)) + Vec2(0, 2 * std::sin(time_.count() * 4));
    const auto draw_eye = [&](std::string_view art, Vec2 at) {
        const HudPiece eye(stage, at);
        draw_icon(stage, art, at, 0.75F);
    };
    const HudPiece piece(stage, lens.to_screen(feet));
    const Actions& act = actions();
    std::vector<Prompt> prompts;
    if (self.cover == Cover::hidden) {
        draw_eye("curse/art/hud/eye_shut", over + Vec2(0, 14));
        stage.blot(lens.to_screen(feet) + below_feet, {52, 18}, faded(theme::night, 0.9F));
        stage.text.draw("Hidden", lens.to_screen(feet) + below_feet, theme::small);
    } else if (self.cover == Cover::at_hand && !self.aiming) {
        draw_eye("curse/art/hud/eye_open", over);
        if (!self.body.is_moving()) prompts.push_back({&act.crouch, "Hide"});
    }
    if (const auto door = setup_->land.door_near(self.body.at, setup_->rules.body.door_reach)) {
        prompts.push_back({&act.door, world.view().terrain.open[*door] ? "Shut" : "Open"});
    }
    if (self.hands_full) prompts.push_back({&act.drop, "Hands full: drop one"});
    if (!prompts.empty() && !in_replay_)
        draw_prompts(stage, prompts, lens.to_screen(feet) + below_feet);
}

void Hud::draw_labels(Stage& stage, const WorldPainter& world) const {
    constexpr Vec2 bar_size{46, 5};
    const Projection lens = world.camera().projection();
    for (const Self& witch : world.view().everyone) {
        const bool shown = witch.is_alive() || (witch.life == Life::spectating && !witch.following);
        const Vec2 at = lens.to_screen(world.place_of(witch) - Vec2(0, above_head));
        if (!shown || !whole_screen.grown(bar_size.x).contains(at)) continue;
        const HudPiece piece(stage, at);
        const std::string name =
            setup_->seats[witch.seat].name + (witch.cover == Cover::hidden ? " (hidden)" : "");
        stage.text.draw(
            name, at - Vec2(0, 8),
            theme::coloured(theme::small, witch.is_alive() ? theme::bright : theme::muted));
        if (!witch.is_alive()) continue;
        const Rect bar = Rect::around(at + Vec2(0, 6), bar_size);
        const float health = witch.health / witch.most_health(setup_->rules);
        stage.canvas.fill(bar.grown(1), opaque(ink));
        stage.canvas.fill(Rect::at(bar.min, bar_size * Vec2(health, 1)), opaque(rgb(0xf05a68)));
        if (witch.cursed) draw_icon(stage, "curse/art/hud/curse", at - Vec2(0, 34), 0.65F);
    }
}

// The screen's edges redden when she is hurt, and throb while she bleeds or is cursed. Without
// flashes they only darken, slowly, with the curse.
void Hud::draw_edges(Stage& stage, const Self& self) const {
    constexpr Vec2 depth{130, 90};
    const float throb = 0.5F + 0.5F * std::sin(time_.count() * 5);
    const float wound = std::max(0.6F * hurt_, self.bleeding > no_ticks ? 0.25F + 0.2F * throb : 0);
    Rgba edge = faded(rgb(0x301048), self.cursed ? 0.55F + 0.12F * throb : 0);
    if (!stage.preferences.display.flashes) {
        edge.a = 0.6F * dread_;
    } else if (wound > 0) {
        edge = faded(rgb(0xb01028), wound);
    }
    if (edge.a <= 0) return;
    const Rgba clear = faded(edge, 0);
    stage.canvas.fill({{0, 0}, {depth.x, screen_size.y}}, edge, clear, true);
    stage.canvas.fill({{screen_size.x - depth.x, 0}, screen_size}, clear, edge, true);
    stage.canvas.fill({{0, 0}, {screen_size.x, depth.y}}, edge, clear);
    stage.canvas.fill({{0, screen_size.y - depth.y}, screen_size}, clear, edge);
}

} // namespace gloam::curse

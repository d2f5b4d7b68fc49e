#include "games/squad/screen/deck/stirs.hpp"

#include "stage/camera.hpp"
#include "ui/theme.hpp"

#include <fmt/format.h>

namespace gloam::squad {
namespace {

constexpr float flourish_life = 0.9F; // seconds

// One that has come far, or round the seam, is simply there.
void send(Stirs::Body& body, const Board& board, std::size_t deck, Cell at) {
    const Vec2 goal = centre_of(at);
    const Cell way = board.offset(cell_of(body.goal), at);
    if (way.x != 0) body.faces_left = way.x < 0;
    const bool is_near = body.deck == deck && board.steps(cell_of(body.goal), at) <= 4;
    body.at = is_near ? goal - Vec2(way) + (body.at - body.goal) : goal;
    body.goal = goal;
    body.deck = deck;
}

void draw_streak(Stage& stage, const Lens& lens, const Event& event, float age) {
    const float part = age / (event.what == Event::What::flew ? 0.4F : 0.22F);
    if (part >= 1 || event.path.empty()) return;
    Rgb colour = event.subject == "spit" ? rgb(0x90ff50) : rgb(0xffe090);
    if (event.subject == "shot") colour = rgb(0x60d8ff);
    std::vector<Knot> knots{{lens.to_screen(centre_of(event.from)), 3, faded(colour, 0)}};
    for (const Cell at : event.path) {
        const float along =
            static_cast<float>(knots.size()) / static_cast<float>(event.path.size());
        knots.push_back({lens.to_screen(centre_of(at)), 4,
                         faded(colour, smooth(0.7F, 0, std::abs(along - part)))});
    }
    stage.canvas.ribbon(knots);
    stage.glow(knots.at(static_cast<std::size_t>(part * static_cast<float>(knots.size()))).at,
               Vec2(16), opaque(colour));
}

void draw_sparks(Stage& stage, Vec2 at, float reach, float part, Rgb colour) {
    for (int i = 0; i < 8 && part < 1; ++i) {
        const Vec2 way = heading(static_cast<float>(i) * 2.4F + at.x);
        stage.glow(at + way * reach * std::sqrt(part) * (0.5F + 0.07F * static_cast<float>(i)),
                   Vec2(7 * (1 - part) + 2), faded(colour, 1 - part));
    }
}

void draw_flourish(Stage& stage, const Lens& lens, const Event& event, float age) {
    using enum Event::What;
    const float part = age / flourish_life;
    const Vec2 at = lens.to_screen(centre_of(event.at));
    const float size = lens.tile.y;
    const auto draw_rising = [&](const std::string& text, Rgb colour) {
        stage.text.draw(text, at - Vec2(0, size * (0.9F + 0.6F * std::sqrt(part))),
                        theme::coloured(theme::body, colour, 1 - squared(squared(part))));
    };
    switch (event.what) {
    case struck:
    case wounded:
        draw_sparks(stage, at, size * 0.7F, age / 0.3F,
                    event.what == struck ? rgb(0xffe0a0) : rgb(0xff5040));
        if (event.amount > 0)
            draw_rising(std::to_string(event.amount),
                        event.what == struck ? theme::bright : rgb(0xff7060));
        break;
    case mended: draw_rising(fmt::format("+{}", event.amount), theme::assent); break;
    case found: draw_rising(event.subject, theme::gold); break;
    case flew:
    case fired: draw_streak(stage, lens, event, age); break;
    case blast: {
        const Vec2 reach = lens.tile * (static_cast<float>(event.amount) + 0.6F);
        stage.canvas.ring({at, reach * std::sqrt(part), 4, size * 0.6F},
                          faded(rgb(0xff8030), 1 - part));
        if (stage.preferences.display.flashes)
            stage.glow(at, reach * 1.4F, faded(rgb(0xffc060), squared(1 - part)));
        break;
    }
    case heard: {
        const float way = angle_of(event.at - event.from);
        stage.canvas.ring({lens.to_screen(centre_of(event.from)), Vec2(110 - 50 * part), 3, 5,
                           way - 0.4F, way + 0.4F},
                          faded(theme::ghostly, 1 - part));
        break;
    }
    case sighted:
        stage.canvas.ring({at, Vec2(size * (1.6F - part)), 2, 4}, faded(theme::alarm, 1 - part));
        break;
    default:
        draw_sparks(stage, at, size, part * 1.6F,
                    event.what == defeated ? rgb(0xb0ff90) : rgb(0xffc880));
    }
}

} // namespace

Stance Stirs::Body::stance(const Lens& lens, float time) const {
    constexpr Vec2 to_feet{0, 0.32F};
    return {lens.unrolled(at) + lunge + to_feet, faces_left, time,
            saturate(glm::distance(at, goal) * 4), opaque(glm::mix(white, rgb(0xff5040), flash))};
}

void Stirs::take(const View& view) {
    heroes_.resize(view.company.heroes.size());
    for (std::size_t i = 0; i < heroes_.size(); ++i) {
        const Hero& hero = view.company.heroes[i];
        send(heroes_[i], view.charts[hero.deck].board(), hero.deck, hero.at);
    }
    std::erase_if(foes_, [&](const auto& entry) {
        return std::ranges::count(view.foes, entry.first, &Sighted::id) == 0;
    });
    for (const Sighted& foe : view.foes) {
        const Vec2 at = centre_of(foe.at);
        Body& body =
            foes_.try_emplace(foe.id, Body{foe.deck, at, at, {}, 0, foe.id % 2 == 0}).first->second;
        send(body, view.charts[foe.deck].board(), foe.deck, foe.at);
    }
    for (const Event& event : view.events) follow(view, event);
}

Stirs::Body* Stirs::body_at(const View& view, std::size_t deck, Cell at) {
    if (const Hero* hero = hero_at(view.company.heroes, deck, at))
        return &heroes_[hero - view.company.heroes.data()];
    const Sighted* foe = view.foe_at(deck, at);
    return foe != nullptr ? &foes_.at(foe->id) : nullptr;
}

void Stirs::follow(const View& view, const Event& event) {
    using enum Event::What;
    constexpr std::size_t most = 40;
    if (event.what == struck || event.what == wounded) {
        if (Body* victim = body_at(view, event.deck, event.at)) victim->flash = 1;
        Body* attacker = body_at(view, event.deck, event.from);
        const Vec2 way = view.charts[event.deck].board().offset(event.from, event.at);
        if (attacker != nullptr && way != Vec2()) {
            attacker->lunge = glm::normalize(way) * 0.45F;
            attacker->faces_left = way.x < 0 || (way.x == 0 && attacker->faces_left);
        }
    }
    if (event.what == blast || event.what == fell)
        shake_ = 0.1F * static_cast<float>(1 + event.amount);
    const bool has_place = event.at != Cell() && event.what != note && event.subject != "open";
    if (has_place && flourishes_.size() < most) flourishes_.push_back({event});
}

void Stirs::pass_time(Seconds elapsed) {
    const auto settle = [&](Body& body) {
        body.at = eased(body.at, body.goal, elapsed, Seconds{0.14F});
        body.lunge = eased(body.lunge, Vec2(), elapsed, Seconds{0.22F});
        body.flash = approach(body.flash, 0, elapsed / Seconds{0.3F});
    };
    for (Body& body : heroes_) settle(body);
    for (auto& [id, body] : foes_) settle(body);
    shake_ = eased(shake_, 0.0F, elapsed, Seconds{0.3F});
    for (Flourish& one : flourishes_) one.age += elapsed.count();
    std::erase_if(flourishes_, [](const Flourish& one) { return one.age >= flourish_life; });
}

void Stirs::draw(Stage& stage, const Lens& lens, std::size_t deck) const {
    for (const Flourish& one : flourishes_) {
        if (one.event.deck == deck) draw_flourish(stage, lens, one.event, one.age);
    }
}

} // namespace gloam::squad

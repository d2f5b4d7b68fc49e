#include "games/possess/screen/ensemble.hpp"

#include "core/overloaded.hpp"

namespace gloam::possess {
namespace {

// In seconds from a death.
constexpr float corpse_fades = 0.35F;
constexpr float corpse_gone = 0.65F;

Tag tag_of_actor(const Actor& actor) { return actor.now.tag; }

Guise guise_of(const Shot& shot, const Actor& actor) {
    const Figure& figure = actor.now;
    return {.kind = figure.kind,
            .decay = figure.decay,
            .is_her = figure.is_her,
            .has_hat = figure.is_her && actor.reaching == 0,
            .scale = shot.art_scale};
}

float opacity_of(const Actor& actor) {
    constexpr float lurking = 0.55F;
    if (actor.now.vanished) return 0;
    if (actor.dead_for && !actor.present) return smooth(corpse_gone, corpse_fades, *actor.dead_for);
    if (actor.now.kind == Kind::witch) return 1 - 0.7F * actor.reaching;
    const bool lurks = actor.now.temper == Temper::lurking && !actor.now.is_her && !actor.now.doing;
    return lurks ? lurking : 1;
}

std::optional<Rgb> outline_of(const Shot& shot, const Actor& actor) {
    const Figure& figure = actor.now;
    if (actor.dead_for) return std::nullopt;
    if (figure.flash > 0 && !shot.flashes()) return hue::pale_danger;
    if (figure.is_her) return shot.view.possession.frenzy > 0 ? hue::frenzy : hue::soul;
    if (shot.view.possession.marked == figure.tag) return white;
    if (figure.doing && figure.doing->beat == Beat::wind_up) return hue::danger;
    return std::nullopt;
}

bool is_rushing(const Shot& shot, const Figure& figure) {
    if (!figure.doing || figure.doing->beat != Beat::strike) return false;
    const auto& journey = shot.rules.moves[figure.doing->move].journey;
    return journey && journey->gait <= Gait::dash;
}

void draw_afterimages(const Shot& shot, const Actor& actor, const Guise& guise, Posed posed) {
    constexpr int images = 3;
    const Vec2 step = (actor.trail - actor.place(shot.between)) / 2.0F;
    for (int i = 1; i <= images; ++i) {
        for (Placement& part : posed.parts) part.at += step;
        Troupe::shipped().draw_silhouette(
            shot.stage, guise, posed,
            faded(hue::of_side(guise.is_her), 0.24F / static_cast<float>(i)));
    }
}

// The Warden's ball, once it has left his side.
void draw_ball_and_chain(const Shot& shot, const Actor& warden, const Doing& doing) {
    constexpr float link_length = 0.3F;
    const auto& blow = shot.rules.moves[doing.move].blow;
    if (!blow || doing.beat == Beat::wind_up) return;
    const bool striking = doing.beat == Beat::strike;
    const float out =
        striking ? smooth(-0.4F, 0.4F, doing.progress) : smooth(0.8F, 0, doing.progress);
    const float turn = doing.move == Move::flail && striking ? full_turn * doing.progress : 0;
    const float angle = warden.now.facing + turn;
    const float length = out * (blow->reach - 0.5F);
    if (length < warden.now.radius) return;
    const Vec2 middle = warden.place(shot.between) + waist_high;
    for (int i = 3; static_cast<float>(i) * link_length < length; ++i) {
        shot.stage.canvas.draw(
            shot.sprite("link"),
            {.at = middle + heading(angle) * (static_cast<float>(i) * link_length),
             .angle = angle});
    }
    shot.stage.canvas.draw(
        shot.sprite("ball"),
        {.at = middle + heading(angle) * length, .scale = Vec2(1.1F), .angle = shot.time * 9});
}

void draw_bonds(const Shot& shot, const Actor& actor) {
    const Figure& figure = actor.now;
    const Placement round_it{.at = actor.place(shot.between) + Vec2(0, 0.08F),
                             .scale = Vec2(0.45F + figure.radius)};
    const Possession& possession = shot.view.possession;
    const bool by_her_cast = possession.cast && possession.marked == figure.tag;
    if (figure.snared) shot.stage.canvas.draw(shot.sprite("roots"), round_it);
    if (figure.gripped && !by_her_cast) shot.stage.canvas.draw(shot.sprite("coils"), round_it);
}

void draw_actor(const Shot& shot, const Actor& actor) {
    constexpr Rgb flushed{1, 0.62F, 0.55F};
    const Troupe& troupe = Troupe::shipped();
    const Figure& figure = actor.now;
    const Vec2 feet = actor.place(shot.between);
    if (figure.vanished) {
        if (figure.kind != Kind::broodmother) return;
        const Vec2 heaving{1.3F, 1.3F + 0.15F * std::sin(shot.time * 24)};
        shot.stage.canvas.draw(shot.sprite("mound"), {.at = feet, .scale = heaving});
        return;
    }
    const Guise guise = guise_of(shot, actor);
    const Posed posed = actor.posed(shot.between);
    const float opacity = opacity_of(actor);
    Rgb tint = figure.is_her ? white : shot.tint_at(feet) * (1 - 0.35F * actor.slump);
    if (figure.temper == Temper::raging && !figure.is_her) tint *= flushed;

    if (is_rushing(shot, figure)) draw_afterimages(shot, actor, guise, posed);
    if (const auto outline = outline_of(shot, actor))
        troupe.draw_silhouette(shot.stage, guise, posed, faded(*outline, squared(opacity)));
    troupe.draw(shot.stage, guise, posed, faded(tint, opacity));
    if (actor.dead_for) return;
    if (figure.flash > 0 && shot.flashes()) {
        // A boss is hit too often to turn white each time.
        const float strength = squared(figure.flash) * (is_boss(figure.kind) ? 0.25F : 0.85F);
        troupe.draw_silhouette(shot.stage, guise, posed,
                               faded(figure.is_her ? hue::danger : white, strength));
    }
    draw_bonds(shot, actor);
    if (figure.doing && (figure.doing->move == Move::flail || figure.doing->move == Move::hurl))
        draw_ball_and_chain(shot, actor, *figure.doing);
}

} // namespace

void Ensemble::take(const View& view) {
    for (Actor& actor : actors_) {
        actor.present = false;
        actor.before = actor.now;
        actor.reaching = 0;
    }
    for (const Figure& figure : view.figures) {
        auto actor = std::ranges::find(actors_, figure.tag, tag_of_actor);
        if (actor == actors_.end()) actor = actors_.emplace(actors_.end(), figure);
        actor->follow(figure);
        if (figure.is_her && view.possession.cast)
            actor->reaching = std::max(0.01F, *view.possession.cast);
    }
    for (const Event& event : view.events) react(event);
    std::erase_if(actors_, [](const Actor& actor) { return !actor.present && !actor.dead_for; });
}

void Ensemble::react(const Event& event) {
    const auto begin = [&](Tag tag, std::string_view motion, float length) {
        const auto actor = std::ranges::find(actors_, tag, tag_of_actor);
        if (actor != actors_.end()) actor->begin(motion, Seconds{length});
    };
    std::visit(Overloaded{[&](const Died& died) {
                              const auto actor =
                                  std::ranges::find(actors_, died.who.tag, tag_of_actor);
                              if (actor == actors_.end()) return;
                              actor->dead_for = 0;
                              actor->now.is_her = actor->now.kind == Kind::witch;
                          },
                          [&](const Possessed& taken) { begin(taken.host.tag, "settle", 0.45F); },
                          [&](const Left& left) {
                              const bool thrown = left.way == Left::Way::thrown_out;
                              begin(witch_tag, thrown ? "tumble" : "settle", thrown ? 0.6F : 0.4F);
                          },
                          [&](const Sign& sign) {
                              if (sign.what == Sign::What::arrived)
                                  begin(sign.who.tag, "arrive", 0.35F);
                              if (sign.what == Sign::What::decayed)
                                  begin(sign.who.tag, "twitch", 0.4F);
                          },
                          [](const auto&) {}},
               event);
}

void Ensemble::pass_time(Seconds elapsed) {
    for (Actor& actor : actors_) actor.pass_time(elapsed);
    std::erase_if(
        actors_, [](const Actor& actor) { return !actor.present && actor.dead_for > corpse_gone; });
}

const Actor* Ensemble::find(Tag tag) const {
    const auto found = std::ranges::find(actors_, tag, tag_of_actor);
    return found == actors_.end() ? nullptr : &*found;
}

void Ensemble::draw_shadows(const Shot& shot) const {
    for (const Actor& actor : actors_) {
        const float radius = (0.15F + 1.35F * actor.now.radius) / (1 + 0.2F * actor.now.height);
        shot.stage.blot(actor.place(shot.between), Vec2(1, 0.5F) * radius,
                        faded(ink, 0.65F * opacity_of(actor)));
    }
}

void Ensemble::queue(Shot& shot) const {
    for (const Actor& actor : actors_)
        shot.upright.add(actor.place(shot.between).y, [&] { draw_actor(shot, actor); });
}

void Ensemble::draw_her_again(const Shot& shot) const {
    const Actor* her = find(shot.view.her().tag);
    if (her == nullptr) return;
    const auto hides_her = [&](const Figure& other) {
        const Vec2 offset = other.at - her->now.at;
        return offset.y > 0 && offset.y < Troupe::shipped().role(other.kind).height &&
               std::abs(offset.x) < 1.6F * other.radius + her->now.radius && !other.vanished;
    };
    const Figure* boss = shot.view.boss();
    if (boss != nullptr && hides_her(*boss)) {
        // Drawn solid, she would seem to stand on it.
        Troupe::shipped().draw(shot.stage, guise_of(shot, *her), her->posed(shot.between),
                               faded(hue::pale_soul, 0.65F * opacity_of(*her)));
    } else if (std::ranges::count_if(shot.view.figures, hides_her) > 1) {
        draw_actor(shot, *her);
    }
}

} // namespace gloam::possess

#include "games/possess/screen/traces.hpp"

#include "games/possess/screen/areas.hpp"

namespace gloam::possess {
namespace {

// In seconds.
constexpr float scar_life = 14;
constexpr float number_life = 0.8F;
constexpr float numbers_add_within = 0.25F;

// Its head crosses the cone at once, since the blow already has, and its tail catches up.
void draw_crescent(Canvas& canvas, const Area& area, float part, Rgba colour, bool backhand) {
    constexpr std::size_t steps = 18;
    const float head = smooth(-0.35F, 0.35F, part);
    const float tail = smooth(0.2F, 1.1F, part);
    const bool reversed = backhand != (std::cos(area.facing) < 0);
    const float sweep = area.arc.radians() * (reversed ? -1.0F : 1.0F);
    for (const auto& [thickness, edge] :
         {std::pair{0.6F, colour}, {0.2F, faded(white, colour.a)}}) {
        std::array<Rung, steps + 1> rungs;
        for (std::size_t i = 0; i <= steps; ++i) {
            const float along = static_cast<float>(i) / steps;
            const Vec2 out = heading(area.facing + sweep * (glm::mix(tail, head, along) - 0.5F));
            const float inner = 1 - thickness * std::sin(pi * squared(along));
            const Vec2 centre = area.at + waist_high * 0.6F;
            rungs.at(i) = {centre + out * area.reach * inner, centre + out * area.reach};
        }
        canvas.strip(rungs, faded(edge, edge.a * 0.2F), edge);
    }
}

void draw_thrust(Canvas& canvas, const Area& area, float part, Rgba colour) {
    const Vec2 way = heading(area.facing);
    const auto along = [&](float depth) { return area.at + waist_high + way * area.reach * depth; };
    const float tail = smooth(0, 1.2F, part);
    for (const auto& [width, paint] : {std::pair{0.7F, colour}, {0.25F, faded(white, colour.a)}}) {
        canvas.ribbon(
            std::array{Knot{along(tail), 0, faded(paint, 0)},
                       Knot{along(glm::mix(tail, 1.0F, 0.75F)), area.width * width, paint},
                       Knot{along(1), 0, paint}},
            Blend::normal);
    }
}

void draw_ripple(Canvas& canvas, const Area& area, float part, Rgba colour) {
    const float out = 1 - 0.7F * squared(squared(1 - part));
    fill_area(canvas, area, {out * (0.4F + 0.55F * part), out}, faded(colour, 0),
              faded(colour, 0.55F * colour.a));
    trace_depth(canvas, area, out, 0.1F, faded(glm::mix(Rgb(colour), white, 0.6F), colour.a));
}

} // namespace

void Traces::slash(const Area& area, Rgb colour, bool backhand) {
    slashes_.push_back({area, colour, backhand, area.form == Form::circle ? 0.4F : 0.22F});
}

void Traces::ripple(Vec2 at, float radius, Rgb colour) {
    slash({.form = Form::circle, .at = at, .reach = radius}, colour);
}

void Traces::scar(std::string_view art, Vec2 at, float size) {
    constexpr std::size_t most = 40;
    if (scars_.size() == most) scars_.erase(scars_.begin());
    scars_.push_back({art, at, size});
}

void Traces::count(Tag body, Vec2 at, float amount, Rgb colour, bool is_gain) {
    constexpr std::size_t most = 24;
    const auto recent = std::ranges::find_if(numbers_, [&](const Number& number) {
        return number.body == body && number.colour == colour && number.age < numbers_add_within;
    });
    if (recent != numbers_.end()) {
        *recent = {body, at, recent->amount + amount, colour, is_gain};
    } else if (numbers_.size() < most) {
        numbers_.push_back({body, at, amount, colour, is_gain});
    }
}

void Traces::pass_time(Seconds elapsed) {
    const auto age = [&](auto& things, const auto& life_of) {
        for (auto& thing : things) thing.age += elapsed.count();
        std::erase_if(things, [&](const auto& thing) { return thing.age >= life_of(thing); });
    };
    age(slashes_, [](const Slash& slash) { return slash.life; });
    age(scars_, [](const Scar&) { return scar_life; });
    age(numbers_, [](const Number&) { return number_life; });
}

void Traces::draw_scars(const Shot& shot) const {
    for (const Scar& scar : scars_) {
        const float opacity = smooth(-0.1F, 0.3F, scar.age) * smooth(scar_life, 2, scar.age);
        const float mirror = speckle(cell_of(scar.at * 7.0F)) < 0.5F ? -1 : 1;
        shot.stage.canvas.draw(shot.sprite(scar.art, scar.size > 1 ? 2 : 1),
                               {.at = scar.at,
                                .scale = Vec2(mirror, 1) * scar.size,
                                .tint = faded(shot.tint_at(scar.at) * 0.75F, 0.8F * opacity)});
    }
}

void Traces::draw_slashes(const Shot& shot) const {
    const float strength = shot.flashes() ? 1 : 0.55F;
    for (const Slash& slash : slashes_) {
        const float part = slash.age / slash.life;
        const Rgba colour = faded(slash.colour, strength * smooth(1, 0.5F, part));
        if (slash.area.form == Form::cone) {
            draw_crescent(shot.stage.canvas, slash.area, part, colour, slash.backhand);
        } else if (slash.area.form == Form::line) {
            draw_thrust(shot.stage.canvas, slash.area, part, colour);
        } else {
            draw_ripple(shot.stage.canvas, slash.area, part, colour);
        }
    }
}

void Traces::draw_numbers(Stage& stage, const Projection& projection) const {
    constexpr float heavy = 25;
    for (const Number& number : numbers_) {
        const float part = number.age / number_life;
        const float risen = 1 - squared(squared(1 - part));
        const Vec2 drift{speckle(cell_of(number.at * 31.0F)) - 0.5F, -0.8F};
        stage.text.draw(
            fmt::format("{}{:.0f}", number.is_gain ? "+" : "", std::max(1.0F, number.amount)),
            projection.to_screen(number.at + drift * risen),
            {.size = number.amount >= heavy ? 28.0F : 20.0F,
             .colour = faded(number.colour, smooth(1, 0.7F, part))});
    }
}

} // namespace gloam::possess

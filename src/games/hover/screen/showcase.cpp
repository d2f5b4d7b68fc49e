#include "games/hover/screen/showcase.hpp"

#include "core/text.hpp"
#include "games/hover/screen/craft_art.hpp"
#include "games/hover/screen/world_painter.hpp"
#include "games/hover/view/driving.hpp"
#include "games/hover/view/physics.hpp"
#include "match/seating.hpp"
#include "ui/theme.hpp"
#include "ui/tick_clock.hpp"

namespace gloam::hover {
namespace {

// Craft cruise round a skylight of the usual arena, and show off now and then. They are driven
// like any others, though no rules stand behind them and nothing scores.
class Cruise : public Showcase {
public:
    Cruise() : setup_(cruise_setup()), view_(first_view()), world_(setup_, view_) {
        constexpr Seconds under_way{1.5F};
        while (view_.time < ticks(under_way)) step();
    }

    void draw(Stage& stage) override {
        for (int due = clock_.ticks_due(stage.elapsed); due > 0; --due) step();
        world_.advance(stage.elapsed, clock_.between());
        Pane pane{.camera = Camera({32, 18}), .labelled = false};
        pane.camera.centre = view_centre;
        world_.draw(stage, std::array{pane});
    }

    void draw_picks(Stage& stage, const Picks& picks, const Rect& area) override {
        constexpr float length = 220;
        const Id<Livery> livery(picked(choice_among("livery", setup_.liveries), picks));
        const Vec2 foot{area.centre().x, area.max.y};
        const Vec2 middle = area.centre() - Vec2(0, 40);
        const float time = seconds(view_.time);
        stage.canvas.ring({middle + Vec2(0, 8), Vec2(146), 2, 22},
                          faded(setup_.liveries[livery].colour, 0.6F));
        // It faces out, and now and then turns all the way round.
        const float turn = full_turn * smooth(4, 8, std::fmod(time, 8.0F));
        draw_craft(stage, setup_.liveries, livery, middle, length, 0.9F + turn, time);
        const Model model = model_of(livery);
        stage.text.draw(setup_.liveries[livery].title + " " + capitalised(model.hull),
                        foot - Vec2(0, 62), theme::heading);
        stage.text.draw(fmt::format("with the {} at the helm", model.pilot), foot - Vec2(0, 28),
                        theme::no_wider(theme::aside, area.size().x));
    }

    Rgb draw_portrait(Stage& stage, const Picks& picks, const Rect& area) override {
        const Id<Livery> livery(picked(choice_among("livery", setup_.liveries), picks));
        const float time = seconds(view_.time) + static_cast<float>(std::size_t{livery});
        const float length = 0.8F * std::min(area.size().x, area.size().y);
        draw_craft(stage, setup_.liveries, livery, area.centre(), length,
                   0.9F + 0.25F * std::sin(time), time);
        return setup_.liveries[livery].colour;
    }

private:
    static constexpr std::size_t cruisers = 5;
    static constexpr Vec2 view_centre{32, 9.5F};
    static constexpr Vec2 circuit_centre{32, 12};
    static constexpr Vec2 circuit_radii{11, 4.8F};

    static Setup cruise_setup() {
        Setup setup{load_rules(), load_liveries(), {}, {}};
        setup.arena = load_arena({}, setup.rules);
        setup.seats.reserve(cruisers);
        for (std::size_t i = 0; i < cruisers; ++i) {
            setup.seats.push_back({"", Id<Livery>(i % setup.liveries.size()), true});
        }
        return setup;
    }

    // Where a craft should be at that time: on the circuit, an equal way behind the next.
    static Vec2 course(std::size_t craft, float time) {
        const float along = 0.85F * time + full_turn * static_cast<float>(craft) / cruisers;
        return circuit_centre + heading(along) * circuit_radii;
    }

    [[nodiscard]] View first_view() const {
        View view;
        view.craft.reserve(cruisers);
        for (std::size_t i = 0; i < cruisers; ++i) {
            view.craft.push_back(
                {.seat = Seat(i), .motion = {.at = course(i, 0)}, .fuel = setup_.rules.flame.fuel});
        }
        return view;
    }

    [[nodiscard]] Input input_of(std::size_t craft) const {
        constexpr int act_ticks = 150;
        const Motion& motion = view_.craft[craft].motion;
        const float time = seconds(view_.time);
        const Vec2 way = course(craft, time + 0.5F) - motion.at;
        const Vec2 wanted = way * 2.0F - motion.velocity * 0.6F;
        const int act = view_.time.count() / act_ticks;
        const bool shows_off = static_cast<std::size_t>(act) % cruisers == craft &&
                               view_.time.count() % act_ticks > act_ticks / 2;
        return {.push = rotated(wanted / 5.0F, heading(-motion.facing)),
                .turn = 2 * turn_between(motion.facing, angle_of(way)),
                .flame = shows_off && act % 2 == 0,
                .spikes = shows_off && act % 2 == 1};
    }

    void step() {
        ++view_.time;
        view_.events.clear();
        std::vector<Flame>& flames = view_.flames.edit();
        std::erase_if(flames, [&](const Flame& one) {
            return view_.time - one.since >= ticks(setup_.rules.flame.lasts);
        });
        for (std::size_t i = 0; i < cruisers; ++i) {
            Craft& craft = view_.craft[i];
            const Input input = input_of(i);
            use_abilities(craft, input, view_.time, setup_.rules, view_.events);
            steer(craft, input, view_.time, setup_, view_.events);
            if (const auto flame = flame_from(craft, view_.time, setup_.rules))
                flames.push_back(*flame);
        }
        collide(setup_, view_.craft, {}, view_.events);
        world_.take(view_);
    }

    Setup setup_;
    View view_;
    WorldPainter world_;
    TickClock clock_;
};

} // namespace

std::unique_ptr<Showcase> make_showcase() { return std::make_unique<Cruise>(); }

} // namespace gloam::hover

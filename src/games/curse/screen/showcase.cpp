#include "games/curse/screen/screens.hpp"
#include "games/curse/screen/world_painter.hpp"
#include "ui/tick_clock.hpp"

namespace gloam::curse {
namespace {

// Three witches pass the evening by the fire nearest to the map's viewpoint. It is drawn from a
// View like any other, though no rules stand behind it.
class Fireside : public Showcase {
public:
    Fireside() : setup_(fireside_setup()), world_(setup_, view_at(no_ticks)) {
        world_.hold_camera(setup_.land.viewpoint);
    }

    void draw(Stage& stage) override {
        for (int due = clock_.ticks_due(stage.elapsed); due > 0; --due)
            world_.take(view_at(++time_));
        world_.advance(stage.elapsed, clock_.between());
        world_.draw(stage);
    }

    void draw_picks(Stage& stage, const Picks& picks, const Rect& area) override {
        constexpr float size = 2.3F;
        const Look look = picked_look(setup_.classes, picks);
        const WitchClass& witch_class = setup_.classes[look.witch_class];
        const Vec2 feet{area.centre().x, area.max.y - 130};
        const float time = seconds(time_);
        stage.glow(feet - Vec2(0, 130), Vec2(230), faded(witch_class.colour, 0.4F));
        stage.blot(feet, {110, 30}, faded(ink, 0.8F));
        stage.canvas.ring({feet, {120, 36}, 2, 18}, faded(witch_class.colour, 0.6F));

        // She faces out, and now and then turns all the way round.
        const float turn = full_turn * smooth(4, 7, std::fmod(time, 7.0F));
        const WitchPose pose{
            .at = feet, .facing = pi / 2 - turn, .size = size, .unit = 1, .time = time};
        draw_witch(stage.canvas, Wardrobe(stage.art, setup_.classes, look, size), pose);
        stage.glow(crystal_place(pose), Vec2(70),
                   faded(witch_class.skins[look.skin].crystal, 0.7F));
        stage.text.draw(witch_class.title, feet + Vec2(0, 68), theme::heading);
        stage.text.draw(witch_class.motto, feet + Vec2(0, 102),
                        theme::no_wider(theme::aside, area.size().x));
    }

private:
    static Setup fireside_setup() {
        Setup setup{load_rules(), load_classes(), {}, {}};
        setup.land = load_land({}, setup.rules);
        for (const ClassId id : setup.classes.ids()) setup.seats.push_back({"", {id, {}}});
        std::ranges::reverse(setup.seats);
        return setup;
    }

    [[nodiscard]] View view_at(Ticks now) const {
        const Land& land = setup_.land;
        const auto distance = [&](const Lamp& lamp) {
            return glm::distance(lamp.at, land.viewpoint) - 2 * lamp.radius;
        };
        const Vec2 fire = std::ranges::min(land.lamps, {}, distance).at;
        const float time = seconds(now);
        View view;
        view.time = now;
        view.self.circle = setup_.rules.sight.circle;
        view.self.body = {.at = fire + Vec2(4.2F, 2.4F),
                          .facing = 0.1F + 0.35F * std::sin(time * 0.4F)};
        const std::array seats{fire + Vec2(2.1F, -0.7F), fire + Vec2(-1.9F, 0.9F)};
        for (std::size_t i = 0; i < seats.size(); ++i) {
            view.witches.push_back({.tag = static_cast<Tag>(i + 1),
                                    .look = setup_.seats[(i + 1) % setup_.seats.size()].look,
                                    .at = seats.at(i),
                                    .facing = angle_of(fire + Vec2(0, 1.2F) - seats.at(i))});
        }
        return view;
    }

    Setup setup_;
    WorldPainter world_;
    TickClock clock_;
    Ticks time_{};
};

} // namespace

std::unique_ptr<Showcase> make_showcase() { return std::make_unique<Fireside>(); }

} // namespace gloam::curse

#include "games/possess/screen/showcase.hpp"

#include "games/possess/screen/pageant.hpp"
#include "games/possess/screen/portrait.hpp"
#include "games/possess/screen/shot.hpp"
#include "games/possess/screen/world_painter.hpp"
#include "ui/tick_clock.hpp"

namespace gloam::possess {
namespace {

class Masquerade : public Showcase {
public:
    Masquerade()
        : setup_(make_setup(load_rules(), {load_room("wardens_court")})), world_(setup_),
          pageant_(setup_, {}, middle()) {
        constexpr Vec2 clear_of_menu{-8, -1.5F};
        camera_.centre = middle() + clear_of_menu;
        world_.take(pageant_.step());
    }

    void draw(Stage& stage) override {
        const Seconds elapsed = std::min(stage.elapsed, Seconds{0.25F});
        for (int due = clock_.ticks_due(elapsed); due > 0; --due) world_.take(pageant_.step());
        time_ += elapsed.count();
        world_.pass_time(elapsed);
        // Nothing should shake behind a menu.
        const bool shake = std::exchange(stage.preferences.display.shake, false);
        world_.draw(stage, camera_, clock_.between());
        stage.preferences.display.shake = shake;
    }

    // Each host in turn, falling apart as she wears it.
    void draw_picks(Stage& stage, const Picks& /*picks*/, const Rect& area) override {
        constexpr float size = 2.6F;
        constexpr float each_stage = 1.6F; // seconds
        constexpr std::size_t stages = names_of(Decay{}).size();
        const auto turn = static_cast<std::size_t>(time_ / each_stage);
        const Kind kind = host_kinds.at(turn / stages % host_kinds.size());
        const KindRules& rules = setup_.rules.kinds[kind];
        const Vec2 feet{area.centre().x, area.max.y - 130};

        stage.glow(feet - Vec2(0, 110), Vec2(230), faded(hue::soul, 0.25F));
        stage.canvas.ring({feet, {120, 36}, 2, 18}, faded(hue::soul, 0.6F));
        draw_full_length(stage, {kind, static_cast<Decay>(turn % stages)}, feet, size, time_);
        stage.text.draw(rules.title, feet + Vec2(0, 68), theme::heading);
        stage.text.draw(fmt::format("{} and {}", setup_.rules.moves[rules.basic].title,
                                    setup_.rules.moves[rules.special].title),
                        feet + Vec2(0, 102), theme::no_wider(theme::aside, area.size().x));
    }

private:
    [[nodiscard]] Vec2 middle() const {
        return Vec2(setup_.rooms.begin()->size) / 2.0F + Vec2(4.5F, 0.5F);
    }

    Setup setup_;
    WorldPainter world_;
    Pageant pageant_;
    Camera camera_{{26, 14.625F}};
    TickClock clock_;
    float time_ = 0;
};

} // namespace

std::unique_ptr<Showcase> make_showcase() { return std::make_unique<Masquerade>(); }

} // namespace gloam::possess

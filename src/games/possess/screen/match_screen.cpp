#include "games/possess/screen/controls.hpp"
#include "games/possess/screen/end_screen.hpp"
#include "games/possess/screen/hud.hpp"
#include "games/possess/screen/hud_bearings.hpp"
#include "games/possess/screen/offer.hpp"
#include "games/possess/screen/run_camera.hpp"
#include "games/possess/screen/screens.hpp"
#include "games/possess/screen/soundscape.hpp"
#include "games/possess/screen/world_painter.hpp"
#include "ui/ticking_screen.hpp"

namespace gloam::possess {
namespace {

using PossessSession = Session<Setup, Input, View>;

class PossessScreen : public TickingScreen {
public:
    PossessScreen(Stage& stage, std::unique_ptr<AnySession> opened)
        : TickingScreen(std::move(opened)), session_(&dynamic_cast<PossessSession&>(session())),
          setup_(&session_->setup()), view_(session_->view(0)), world_(*setup_),
          hud_(*setup_, view_), soundscape_(*setup_, stage.sound) {
        world_.take(view_);
        // A run that is continued shows its doors as they were left.
        if (view_.where.since < view_.time) world_.pass_time(lingering);
        camera_.follow(*setup_, view_, view_.her().at, {}, {});
    }

    void play(Stage& stage) override {
        follow_build_key(stage);
        if (is_choosing()) {
            controls_.rest();
            if (!choice_) choice_ = cursor_.read(stage, setup_->rules, view_);
        } else {
            read_controls(stage);
        }
        play_and_sound(stage);
    }

    void idle(Stage& stage) override {
        controls_.rest();
        play_and_sound(stage);
    }

    void draw(Stage& stage, bool paused) override {
        constexpr float menu_veil = 0.72F;
        constexpr Seconds veiling{0.2F};
        draw_world(stage);
        if (is_finished()) return;
        if (!is_choosing() || paused) {
            if (!has_ended()) draw_bearings(stage, view_, camera_.camera().projection());
            hud_.draw(stage, view_, head_on_screen(), paused);
            if (!paused && !has_ended()) draw_pointer(stage, "common/art/crosshair");
            return;
        }
        draw_veil(stage, menu_veil * saturate(cursor_.open_for() / veiling));
        hud_.draw_over_offer(stage, view_);
        draw_offer(stage, setup_->rules, view_, cursor_);
        draw_pointer(stage);
    }

    void run_ahead(Stage& stage, Seconds until) override {
        is_running_ahead_ = true;
        TickingScreen::run_ahead(stage, until);
        is_running_ahead_ = false;
    }

    void end_round() override {
        session_->take_control();
        shows_build_ = false;
        choice_ = {.give_up = true};
        tick();
        skip_lingering();
    }

    void amend(ControlsCard& card) const override {
        if (setup_->rules.health.host_death_ends_run) tell_of_fatal_hosts(card);
    }

    bool draw_results(Stage& stage, const Rect& area, Seconds time) override {
        world_.pass_time(stage.elapsed);
        return draw_end_screen(stage, *setup_, view_, session_->solo(), area, time);
    }

private:
    [[nodiscard]] Ticks time() const override { return view_.time; }
    [[nodiscard]] bool has_ended() const override { return view_.outcome.has_value(); }
    void draw_world(Stage& stage) override { world_.draw(stage, camera_.camera(), between_); }
    void cut() override {} // it has no replays

    void hear() override {
        if (std::exchange(is_unheard_, false)) soundscape_.take(view_);
    }

    [[nodiscard]] bool is_choosing() const {
        return !has_ended() && (shows_build_ || !view_.offer.empty());
    }

    [[nodiscard]] Vec2 head_on_screen() const {
        constexpr float least_height = 0.9F;
        constexpr float height_a_radius = 2.4F;
        const Vec2 up{0, -least_height - height_a_radius * view_.her().radius};
        return camera_.camera().projection().to_screen(world_.her_place(between_) + up);
    }

    void follow_build_key(Stage& stage) {
        const bool could_show = !view_.build.empty() && view_.offer.empty() && !has_ended();
        const bool is_asked = actions().build.pressed(stage.devices) ||
                              (shows_build_ && menu_actions().back.pressed(stage.devices));
        shows_build_ = shows_build_ && could_show;
        if (!could_show || !is_asked) return;
        stage.sound.play_in_menu(shows_build_ ? "back" : "accept");
        stage.devices.spend_presses();
        shows_build_ = !shows_build_;
        cursor_ = {};
    }

    void read_controls(Stage& stage) {
        const std::optional<Vec2> pointer = stage.pointer();
        std::optional<Vec2> to_pointer;
        if (pointer)
            to_pointer = camera_.camera().projection().from_screen(*pointer) - view_.her().at;
        controls_.read(stage.devices, to_pointer);
        const Vec2 middle = whole_screen.centre();
        lean_ = limited(pointer ? (*pointer - middle) / middle : stage.devices.right_stick(), 1);
    }

    void play_and_sound(Stage& stage) {
        play_on(stage);
        soundscape_.keep_up(view_);
    }

    // The rules stop the clock for an offer. For her build it is stopped here, but for the one tick
    // that a salvage takes.
    void tick() override {
        if (shows_build_ && !choice_ && !is_running_ahead_) return;
        Input input = std::exchange(choice_, std::nullopt).value_or(controls_.next_input());
        const bool was_offered = !view_.offer.empty();
        // With nobody there to choose, the time that is asked for would never come.
        if (is_running_ahead_) input.salvage_offer = was_offered;
        session_->advance(std::span(&input, 1));
        view_ = session_->view(0);
        if (!was_offered && !view_.offer.empty()) cursor_ = {};
        world_.take(view_);
        hud_.take(view_);
        is_unheard_ = true;
    }

    void pass_time(const Passage& passage) override {
        if (is_choosing()) {
            cursor_.advance(passage.elapsed);
            hud_.settle(view_, passage.elapsed);
            return;
        }
        between_ = passage.between;
        world_.pass_time(passage.elapsed);
        camera_.follow(*setup_, view_, world_.her_place(between_), lean_, passage.elapsed);
        hud_.advance(view_, passage.elapsed);
    }

    PossessSession* session_;
    const Setup* setup_;
    View view_;
    WorldPainter world_;
    RunCamera camera_;
    Hud hud_;
    Soundscape soundscape_;
    Controls controls_;
    OfferCursor cursor_;
    std::optional<Input> choice_; // from a menu, waiting for its tick
    Vec2 lean_{};
    float between_ = 1;
    bool is_unheard_ = false;
    bool is_running_ahead_ = false;
    bool shows_build_ = false;
};

} // namespace

std::unique_ptr<MatchScreen> make_match_screen(Stage& stage, std::unique_ptr<AnySession> session) {
    return std::make_unique<PossessScreen>(stage, std::move(session));
}

} // namespace gloam::possess

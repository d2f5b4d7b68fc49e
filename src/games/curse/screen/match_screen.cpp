#include "games/curse/screen/classroom.hpp"
#include "games/curse/screen/controls.hpp"
#include "games/curse/screen/hud.hpp"
#include "games/curse/screen/notices.hpp"
#include "games/curse/screen/results.hpp"
#include "games/curse/screen/screens.hpp"
#include "games/curse/screen/soundscape.hpp"
#include "games/curse/screen/words.hpp"
#include "match/replay_controls.hpp"
#include "stage/hud_piece.hpp"
#include "ui/menu.hpp"
#include "ui/tick_clock.hpp"

namespace gloam::curse {
namespace {

using CurseSession = Session<Setup, Input, View>;

// She is given a moment to see how she died, and to stop clicking, before she is asked anything.
constexpr Seconds mourning{1.5F};
constexpr Seconds lingering{3};
constexpr int hurried_ticks_a_frame = 600;
constexpr float fastest_heard = 2; // times a replay's own speed

constexpr Vec2 under_banner{640, 112};
constexpr Vec2 over_slots{640, 612};

class CurseScreen : public MatchScreen {
public:
    CurseScreen(Stage& stage, std::unique_ptr<AnySession> session)
        : owned_(std::move(session)), session_(&dynamic_cast<CurseSession&>(*owned_)),
          replay_(session_->playback()), setup_(&session_->setup()),
          world_(*setup_, session_->view(0)), hud_(*setup_), notices_(*setup_),
          soundscape_(*setup_, stage.sound) {
        world_.load(stage);
        if (replay_ != nullptr) cut_with_replay();
        if (const Tutor* tutor = session_->tutor()) classroom_.emplace(*setup_, *tutor);
    }

    void play(Stage& stage) override {
        if (hurrying_) {
            hurry();
            return;
        }
        std::optional<Vec2> pointed_at = stage.pointer();
        if (pointed_at) pointed_at = world_.camera().projection().from_screen(*pointed_at);
        controls_.read(stage.devices, pointed_at, self(), setup_->rules);
        if (self().life == Life::spectating && actions().skip.pressed(stage.devices)) end_round();
        play_on(stage);
    }

    void idle(Stage& stage) override {
        controls_.rest(stage.devices);
        play_on(stage);
    }

    void draw(Stage& stage, bool paused) override {
        world_.draw(stage);
        if (results_) return;
        hud_.draw(stage, world_);
        if (paused) return;
        notices_.draw(stage);
        if (classroom_) classroom_->draw(stage, world_);
        if (replay_ != nullptr) {
            if (self().life == Life::onlooking) draw_roaming(stage, under_banner, anchor::top);
        } else if (hurrying_) {
            draw_veil(stage, 0.6F);
            stage.text.draw("The night wears on…", whole_screen.centre(), theme::title);
        } else if (self().is_alive()) {
            draw_pointer(stage, "common/art/crosshair");
        } else if (!world_.view().outcome) {
            draw_afterlife(stage);
        }
    }

    // The last moments are drawn as well as played, so that fires have their sparks.
    void run_ahead(Stage& stage, Seconds until) override {
        constexpr int ticks_a_drawing = 15;
        constexpr Ticks drawn_for = ticks(Seconds{1.5F});
        while (world_.view().time < ticks(until) && !session_->is_over()) {
            tick();
            pass_time(one_tick, 1);
            const Ticks left = ticks(until) - world_.view().time;
            if (left <= drawn_for && left.count() % ticks_a_drawing == 1) world_.draw(stage);
        }
    }

    [[nodiscard]] AnySession& session() override { return *session_; }

    void amend(ControlsCard& card) const override {
        if (setup_->rules.soul.enabled) tell_of_soul_energy(card);
    }

    void end_round() override {
        if (!session_->is_private() || replay_ != nullptr) return;
        session_->take_control();
        hurrying_ = true;
    }

    [[nodiscard]] bool is_finished() const override {
        return classroom_ ? session_->is_over() : over_for_ >= lingering;
    }

    bool draw_results(Stage& stage, const Rect& area, Seconds time) override {
        if (!results_) results_.emplace(*setup_, world_.view());
        pass_time(stage.elapsed, 1);
        return results_->draw(stage, area, time);
    }

private:
    [[nodiscard]] const Self& self() const { return world_.view().self; }

    void play_on(Stage& stage) {
        if (replay_ != nullptr) {
            watch_on(stage, *replay_);
            return;
        }
        for (int due = clock_.ticks_due(stage.elapsed); due > 0 && !world_.view().outcome; --due) {
            tick();
            soundscape_.take(world_.view());
        }
        pass_time(stage.elapsed, world_.view().outcome ? 1 : clock_.between());
        soundscape_.keep_up(world_.view(), stage.elapsed);
        if (classroom_) classroom_->sound(stage.sound);
    }

    // It ticks as ever, so that an onlooker can roam while the match is slow or still.
    void watch_on(Stage& stage, const ReplayControls& replay) {
        if (cuts_ != replay.cuts()) cut_with_replay();
        for (int due = clock_.ticks_due(stage.elapsed); due > 0; --due) {
            const Ticks before = world_.view().time;
            tick();
            if (world_.view().time != before && replay.speed() <= fastest_heard)
                soundscape_.take(world_.view());
        }
        pass_time(stage.elapsed, clock_.between(), session_->is_over() ? 1 : replay.speed());
        soundscape_.keep_up(world_.view(), stage.elapsed);
    }

    void cut_with_replay() {
        cuts_ = replay_->cuts();
        world_.cut_to(session_->view(0));
        hud_ = Hud(*setup_, true);
        hud_.take(world_);
        hud_.advance(lingering);
        notices_ = Notices(*setup_, replay_bar_height);
    }

    void tick() {
        Input input = controls_.next_input();
        input.spectate = wants_to_spectate_;
        session_->advance(std::span(&input, 1));
        world_.take(session_->view(0));
        hud_.take(world_);
        notices_.take(world_.view());
    }

    void pass_time(Seconds elapsed, float between, float speed = 1) {
        world_.advance(elapsed, between, speed);
        hud_.advance(elapsed);
        notices_.advance(elapsed);
        if (classroom_) classroom_->advance(elapsed, self());
        if (!self().is_alive()) dead_for_ += elapsed;
        if (world_.view().outcome) over_for_ += elapsed;
    }

    void hurry() {
        const Input leaving{.leave = true};
        for (int i = 0; i < hurried_ticks_a_frame && !session_->is_over(); ++i) {
            session_->advance(std::span(&leaving, 1));
        }
        if (!session_->is_over()) return;
        world_.take(session_->view(0));
        over_for_ = lingering;
    }

    void draw_afterlife(Stage& stage) {
        if (self().life != Life::fallen) {
            draw_roaming(stage, over_slots, anchor::bottom);
        } else if (dead_for_ > mourning) {
            offer_spectating(stage);
        }
    }

    void draw_roaming(Stage& stage, Vec2 at, Vec2 anchored_at) {
        const HudPiece piece(stage, anchored_at);
        const bool can_skip = session_->is_private() && self().life == Life::spectating;
        const Actions& act = actions();
        const std::string watching = self().following ? setup_->seats[*self().following].name : "";
        draw_pill(stage, Rect::around(at, {can_skip ? 620 : 420, 44}));
        std::vector<Prompt> prompts{
            {&act.attack, watching.empty() ? "Follow a witch" : "Following " + watching},
            {&act.up, "Move to roam"}};
        if (can_skip) prompts.push_back({&act.skip, "Skip to the result"});
        draw_prompts(stage, prompts, at);
    }

    void offer_spectating(Stage& stage) {
        constexpr Rect one_row_panel{{420, 420}, {860, 624}};
        constexpr Vec2 heading{640, 462};
        constexpr Vec2 fate{640, 516};
        constexpr MenuLayout layout{.first = {640, 568}};
        const auto& deaths = world_.view().story->deaths;
        const Death& death = *std::ranges::find(deaths, self().seat, &Death::player);
        const bool can_skip = session_->is_private();
        draw_panel(stage,
                   {one_row_panel.min, one_row_panel.max + (can_skip ? layout.pitch : Vec2())});
        draw_heading(stage, "You have fallen", heading);
        stage.text.draw(fate_of(*setup_, death, self().seat), fate, theme::aside);
        std::vector<MenuRow> rows{{"Spectate"}};
        if (can_skip) rows.push_back({"Skip to the result"});
        const auto answer = offer_.show(stage, rows, layout);
        if (answer && answer->row == 0) wants_to_spectate_ = true;
        if (answer && answer->row == 1) end_round();
        draw_pointer(stage);
    }

    std::unique_ptr<AnySession> owned_;
    CurseSession* session_;
    ReplayControls* replay_; // if it is one
    const Setup* setup_;
    WorldPainter world_;
    Hud hud_;
    Notices notices_;
    Soundscape soundscape_;
    Controls controls_;
    TickClock clock_;
    Menu offer_;
    std::optional<Results> results_;
    std::optional<Classroom> classroom_;
    Seconds dead_for_{};
    Seconds over_for_{};
    unsigned cuts_ = 0;
    bool wants_to_spectate_ = false;
    bool hurrying_ = false;
};

} // namespace

std::unique_ptr<MatchScreen> make_match_screen(Stage& stage, std::unique_ptr<AnySession> session) {
    return std::make_unique<CurseScreen>(stage, std::move(session));
}

} // namespace gloam::curse

#include "games/curse/screen/classroom.hpp"
#include "games/curse/screen/controls.hpp"
#include "games/curse/screen/hud.hpp"
#include "games/curse/screen/notices.hpp"
#include "games/curse/screen/results.hpp"
#include "games/curse/screen/screens.hpp"
#include "games/curse/screen/soundscape.hpp"
#include "games/curse/screen/words.hpp"
#include "stage/hud_piece.hpp"
#include "ui/menu.hpp"
#include "ui/ticking_screen.hpp"

namespace gloam::curse {
namespace {

using CurseSession = Session<Setup, Input, View>;

// She is given a moment to see how she died, and to stop clicking, before she is asked anything.
constexpr Seconds mourning{1.5F};
constexpr int hurried_ticks_a_frame = 600;

constexpr Vec2 under_banner{640, 112};
constexpr Vec2 over_slots{640, 612};

class CurseScreen : public TickingScreen {
public:
    CurseScreen(Stage& stage, std::unique_ptr<AnySession> opened)
        : TickingScreen(std::move(opened)), session_(&dynamic_cast<CurseSession&>(session())),
          setup_(&session_->setup()), world_(*setup_, session_->view(0)), hud_(*setup_),
          notices_(*setup_), soundscape_(*setup_, stage.sound) {
        world_.load(stage);
        if (replay() != nullptr) cut_with_replay();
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
        play_and_sound(stage);
    }

    void idle(Stage& stage) override {
        controls_.rest(stage.devices);
        play_and_sound(stage);
    }

    void draw(Stage& stage, bool paused) override {
        world_.draw(stage);
        if (results_) return;
        hud_.draw(stage, world_);
        if (paused) return;
        notices_.draw(stage);
        if (classroom_) classroom_->draw(stage, world_);
        if (replay() != nullptr) {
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

    void amend(ControlsCard& card) const override {
        if (setup_->rules.soul.enabled) tell_of_soul_energy(card);
    }

    void end_round() override {
        if (!session_->is_private() || replay() != nullptr) return;
        session_->take_control();
        hurrying_ = true;
    }

    [[nodiscard]] bool is_finished() const override {
        return classroom_ ? session_->is_over() : TickingScreen::is_finished();
    }

    bool draw_results(Stage& stage, const Rect& area, Seconds time) override {
        if (!results_) results_.emplace(*setup_, world_.view());
        pass_time({stage.elapsed});
        return results_->draw(stage, area, time);
    }

private:
    [[nodiscard]] const Self& self() const { return world_.view().self; }

    [[nodiscard]] Ticks time() const override { return world_.view().time; }
    [[nodiscard]] bool has_ended() const override { return world_.view().outcome.has_value(); }
    void hear() override { soundscape_.take(world_.view()); }
    void draw_world(Stage& stage) override { world_.draw(stage); }

    void play_and_sound(Stage& stage) {
        play_on(stage);
        soundscape_.keep_up(world_.view(), stage.elapsed);
        if (classroom_) classroom_->sound(stage.sound);
    }

    void cut() override { cut_with_replay(); }

    void cut_with_replay() {
        world_.cut_to(session_->view(0));
        hud_ = Hud(*setup_, true);
        hud_.take(world_);
        hud_.advance(lingering);
        notices_ = Notices(*setup_, replay_bar_height);
    }

    void tick() override {
        Input input = controls_.next_input();
        input.spectate = wants_to_spectate_;
        session_->advance(std::span(&input, 1));
        world_.take(session_->view(0));
        hud_.take(world_);
        notices_.take(world_.view());
    }

    void pass_time(const Passage& passage) override {
        const Seconds elapsed = passage.elapsed;
        world_.advance(elapsed, passage.between, passage.speed);
        hud_.advance(elapsed);
        notices_.advance(elapsed);
        if (classroom_) classroom_->advance(elapsed, self());
        if (!self().is_alive()) dead_for_ += elapsed;
    }

    void hurry() {
        const Input leaving{.leave = true};
        for (int i = 0; i < hurried_ticks_a_frame && !session_->is_over(); ++i) {
            session_->advance(std::span(&leaving, 1));
        }
        if (!session_->is_over()) return;
        world_.take(session_->view(0));
        skip_lingering();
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

    CurseSession* session_;
    const Setup* setup_;
    WorldPainter world_;
    Hud hud_;
    Notices notices_;
    Soundscape soundscape_;
    Controls controls_;
    Menu offer_;
    std::optional<Results> results_;
    std::optional<Classroom> classroom_;
    Seconds dead_for_{};
    bool wants_to_spectate_ = false;
    bool hurrying_ = false;
};

} // namespace

std::unique_ptr<MatchScreen> make_match_screen(Stage& stage, std::unique_ptr<AnySession> session) {
    return std::make_unique<CurseScreen>(stage, std::move(session));
}

} // namespace gloam::curse

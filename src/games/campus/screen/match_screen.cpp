#include "games/campus/screen/controls/controls.hpp"
#include "games/campus/screen/end_screen.hpp"
#include "games/campus/screen/hud/hud.hpp"
#include "games/campus/screen/hud/radio.hpp"
#include "games/campus/screen/pages/pages.hpp"
#include "games/campus/screen/place/place_painter.hpp"
#include "games/campus/screen/runner/runner_scene.hpp"
#include "games/campus/screen/screens.hpp"
#include "games/campus/screen/soundscape.hpp"
#include "ui/ticking_screen.hpp"
#include "ui/widgets.hpp"

namespace gloam::campus {
namespace {

using CampusSession = Session<Setup, Input, View>;

class CampusScreen : public TickingScreen {
public:
    CampusScreen(Stage& stage, std::unique_ptr<AnySession> opened)
        : TickingScreen(std::move(opened)), session_(&dynamic_cast<CampusSession&>(session())),
          setup_(&session_->setup()), view_(session_->view(0)), place_(*setup_, view_),
          pages_(*setup_), soundscape_(*setup_, stage.sound) {
        runner_.take(view_);
        pages_.take(view_);
    }

    void play(Stage& stage) override {
        if (runner_.is_lingering() || Pages::handles(view_.mode)) {
            controls_.rest();
            if (!choice_ && !runner_.is_lingering()) choice_ = pages_.read(stage, view_);
        } else if (is_running()) {
            controls_.read_running(stage.devices);
        } else {
            controls_.read_on_foot(stage.devices);
        }
        play_and_sound(stage);
    }

    void idle(Stage& stage) override {
        controls_.rest();
        play_and_sound(stage);
    }

    void draw(Stage& stage, bool paused) override {
        constexpr float page_veil = 0.62F;
        constexpr float fading_in = 0.35F; // seconds
        const bool is_page = Pages::handles(view_.mode) && !runner_.is_lingering() && !has_ended();
        if (!is_page || !pages_.draw_backdrop(stage, view_)) {
            draw_world(stage);
            if (is_page) draw_veil(stage, page_veil);
        }
        if (has_ended()) return;
        if (is_page) {
            if (paused) return;
            pages_.draw(stage, view_);
            draw_pointer(stage);
        } else if (is_running()) {
            draw_runner_hud(stage, *setup_, view_.progress, runner_.run());
        } else if (!runner_.is_lingering()) {
            place_.draw_marks(stage, between_);
            draw_hud(stage, *setup_, view_, place_.projection());
            radio_.draw(stage, view_.progress.student);
            if (since_arrival_ < fading_in) draw_veil(stage, smooth(fading_in, 0, since_arrival_));
        }
    }

    void run_ahead(Stage& stage, Seconds until) override {
        is_running_ahead_ = true;
        TickingScreen::run_ahead(stage, until);
        is_running_ahead_ = false;
    }

    void end_round() override {
        session_->take_control();
        advance({.give_up = true});
        skip_lingering();
    }

    void amend(ControlsCard& card) const override {
        if (!setup_->rules.court.strict) return;
        for (ControlsCard::Tip& tip : card.tips) {
            tip.text = replaced(tip.text, "or jail.", "or jail.\nJail ends this campaign.");
        }
    }

    bool draw_results(Stage& stage, const Rect& area, Seconds time) override {
        draw_transcript(stage, *setup_, view_, session_->solo(), area, time);
        return true;
    }

private:
    [[nodiscard]] Ticks time() const override { return view_.time; }
    [[nodiscard]] bool has_ended() const override { return view_.outcome.has_value(); }
    [[nodiscard]] bool is_running() const { return std::holds_alternative<Running>(view_.mode); }
    void cut() override {} // it has no replays

    void draw_world(Stage& stage) override {
        const auto* done = std::get_if<Debriefing>(&view_.mode);
        const bool has_run =
            done != nullptr && (!done->level || setup_->campaign.levels[*done->level].course);
        if (is_running() || runner_.is_lingering() || has_run) {
            runner_.draw(stage, is_running() ? between_ : 1);
        } else {
            place_.draw(stage, between_);
        }
    }

    void hear() override {
        if (std::exchange(is_unheard_, false)) soundscape_.take(view_);
    }

    void play_and_sound(Stage& stage) {
        play_on(stage);
        soundscape_.keep_up(view_);
    }

    // Nothing goes on behind the end of a run.
    void tick() override {
        if (runner_.is_lingering()) return;
        Input input = controls_.next_input();
        input.choice = std::exchange(choice_, std::nullopt);
        // With nobody there to pick a student, a map would never be seen.
        if (is_running_ahead_ && std::holds_alternative<Enrolling>(view_.mode)) {
            input.choice = static_cast<int>(view_.progress.student);
        }
        advance(input);
    }

    void advance(const Input& input) {
        const FloorId floor = view_.visit.floor;
        session_->advance(std::span(&input, 1));
        view_ = session_->view(0);
        if (view_.visit.floor != floor) since_arrival_ = 0;
        place_.take(view_);
        runner_.take(view_);
        pages_.take(view_);
        radio_.take(view_);
        is_unheard_ = true;
    }

    void pass_time(const Passage& passage) override {
        const bool is_lingering = runner_.is_lingering();
        between_ = is_lingering ? 1 : passage.between;
        runner_.pass_time(passage.elapsed);
        if (is_lingering) return;
        place_.pass_time(passage.elapsed, between_);
        pages_.pass_time(passage.elapsed);
        if (!std::holds_alternative<Walking>(view_.mode)) return;
        radio_.pass_time(passage.elapsed);
        since_arrival_ += passage.elapsed.count();
    }

    CampusSession* session_;
    const Setup* setup_;
    View view_;
    PlacePainter place_;
    RunnerScene runner_;
    Pages pages_;
    Radio radio_;
    Soundscape soundscape_;
    Controls controls_;
    std::optional<int> choice_; // from a page, waiting for its tick
    float between_ = 1;
    float since_arrival_ = 1;
    bool is_unheard_ = false;
    bool is_running_ahead_ = false;
};

} // namespace

std::unique_ptr<MatchScreen> make_match_screen(Stage& stage, std::unique_ptr<AnySession> session) {
    return std::make_unique<CampusScreen>(stage, std::move(session));
}

} // namespace gloam::campus

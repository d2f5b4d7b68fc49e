#include "games/hover/screen/ceremony.hpp"
#include "games/hover/screen/chase.hpp"
#include "games/hover/screen/controls.hpp"
#include "games/hover/screen/hud.hpp"
#include "games/hover/screen/hud_banners.hpp"
#include "games/hover/screen/screens.hpp"
#include "games/hover/screen/soundscape.hpp"
#include "games/hover/screen/split.hpp"
#include "ui/ticking_screen.hpp"

namespace gloam::hover {
namespace {

using HoverSession = Session<Setup, Input, View>;

class HoverScreen : public TickingScreen {
public:
    HoverScreen(Stage& stage, std::unique_ptr<AnySession> opened)
        : TickingScreen(std::move(opened)), session_(&dynamic_cast<HoverSession&>(session())),
          setup_(&session_->setup()), world_(*setup_, session_->view(0)),
          soundscape_(*setup_, stage.sound) {
        lay_out();
        world_.load(stage, panes(stage));
        if (!session_->is_private() || replay() != nullptr || world_.view().time > no_ticks)
            countdown_.skip();
    }

    void play(Stage& stage) override {
        countdown_.advance(stage.elapsed, stage.sound);
        if (countdown_.holds()) {
            pass_time({stage.elapsed});
            return;
        }
        if (replay() == nullptr) {
            for (Part& part : parts_) part.controls.read(stage);
        }
        play_and_sound(stage);
    }

    void idle(Stage& stage) override {
        for (Part& part : parts_) part.controls.rest();
        play_and_sound(stage);
    }

    void draw(Stage& stage, bool paused) override {
        const std::vector<Pane> shown = panes(stage);
        if (spare_) stage.canvas.fill(spare_->area, opaque(neon::dark), opaque(rgb(0x1a1440)));
        world_.draw(stage, shown);
        if (ceremony_) {
            draw_veil(stage, 0.6F);
            return;
        }
        for (std::size_t i = 0; i < parts_.size(); ++i)
            draw_part(stage, parts_[i], shown[i].camera);
        if (spare_) {
            spare_->hud.draw_summary(stage, view_, shown.back().camera);
            draw_divider(stage, spare_->area, neon::trim);
        }
        if (paused) return;
        countdown_.draw(stage);
        if (has_ended()) draw_ending(stage);
    }

    void run_ahead(Stage& stage, Seconds until) override {
        countdown_.skip();
        TickingScreen::run_ahead(stage, until);
    }

    void end_round() override {
        if (replay() != nullptr || has_ended()) return;
        session_->take_control();
        countdown_.skip();
        is_leaving_ = true;
        tick();
        if (has_ended()) skip_lingering();
    }

    bool draw_results(Stage& stage, const Rect& area, Seconds time) override {
        if (!ceremony_) ceremony_.emplace(*setup_, world_.view());
        pass_time({stage.elapsed});
        return ceremony_->show(stage, area, time);
    }

private:
    // One person's part of the screen.
    struct Part {
        Rect area;
        std::optional<Seat> seat;
        Chase chase;
        Hud hud;
        Controls controls;
    };

    struct Spare {
        Rect area;
        Hud hud;
    };

    [[nodiscard]] Ticks time() const override { return world_.view().time; }
    [[nodiscard]] bool has_ended() const override { return world_.view().outcome.has_value(); }
    void draw_world(Stage& stage) override { world_.draw(stage, panes(stage)); }

    void lay_out() {
        const std::size_t people = session_->people();
        const std::vector<Rect> areas = split_among(people);
        show_points_before_awards();
        parts_.clear();
        parts_.reserve(people);
        ears_.clear();
        for (std::size_t person = 0; person < people; ++person) {
            const Rect& area = areas.at(person);
            const std::optional<Seat> seat = session_->view(person).seat;
            const Vec2 kept_clear{0, replay() != nullptr ? replay_bar_height : 0};
            parts_.push_back({area, seat, Chase(setup_->arena, world_, area, seat),
                              Hud(*setup_, view_, seat, {area.min, area.max - kept_clear}),
                              Controls(person, people)});
            if (seat) ears_.push_back({*seat, area});
        }
        if (areas.size() > people)
            spare_.emplace(areas.back(), Hud(*setup_, view_, std::nullopt, areas.back()));
    }

    // The standings mustn't give away what the ceremony has yet to tell. A replay has none.
    void show_points_before_awards() {
        view_ = world_.view();
        if (world_.view().outcome && replay() == nullptr)
            view_.craft = without_awards(*setup_, view_);
    }

    [[nodiscard]] std::vector<Pane> panes(Stage& stage) const {
        std::vector<Pane> all;
        all.reserve(parts_.size() + 1);
        for (const Part& part : parts_) all.push_back(part.chase.pane());
        if (spare_) all.push_back(whole_arena(setup_->arena, spare_->hud.beside_summary(stage)));
        for (Pane& pane : all) pane.labelled = pane.labelled && !has_ended();
        return all;
    }

    void play_and_sound(Stage& stage) {
        play_on(stage);
        soundscape_.keep_up(world_.view(), ears_, stage.elapsed);
    }

    void tick() override {
        std::vector<Input> inputs;
        inputs.reserve(parts_.size());
        for (Part& part : parts_) inputs.push_back(input_of(part));
        session_->advance(inputs);
        View shown = session_->view(0);
        if (!session_->is_private()) {
            for (std::size_t i = 1; i < parts_.size(); ++i) take_own_part(shown, session_->view(i));
        }
        world_.take(std::move(shown));
        show_points_before_awards();
        for (Part& part : parts_) part.hud.take(view_);
    }

    Input input_of(Part& part) {
        if (!part.seat) return {};
        Input input = part.controls.next_input(view_.craft[*part.seat], setup_->rules);
        input.leave = is_leaving_;
        part.hud.answer(view_, input);
        soundscape_.answer(view_, *part.seat, input);
        return input;
    }

    void hear() override { soundscape_.take(world_.view(), ears_); }

    void cut() override {
        world_.cut_to(session_->view(0));
        lay_out();
    }

    void pass_time(const Passage& passage) override {
        world_.advance(passage.elapsed, passage.between, passage.speed);
        for (Part& part : parts_) {
            part.chase.advance(passage.elapsed);
            part.hud.advance(passage.elapsed * passage.speed);
        }
    }

    void draw_part(Stage& stage, const Part& part, const Camera& camera) const {
        const Actions& act = actions();
        const auto control = [&](const PlayerAction& action) {
            return part.controls.control_for(stage, action);
        };
        std::optional<AbilityControls> controls;
        if (replay() == nullptr) {
            controls = {control(act.rocket), control(act.spikes), control(act.dash),
                        control(act.flame)};
        }
        part.hud.draw(stage, view_, camera, controls);
        draw_divider(stage, part.area, part.seat ? colour_of(*setup_, *part.seat) : neon::trim);
    }

    void draw_ending(Stage& stage) const {
        const auto& outcome = view_.outcome;
        if (replay() != nullptr && outcome) {
            draw_banner(stage, verdict(*setup_, outcome->winners), over_for() + lingering);
            return;
        }
        const bool ran_out = time() >= ticks(setup_->rules.round.length);
        draw_banner(stage, ran_out ? "Time’s up!" : "Round over", over_for());
    }

    HoverSession* session_;
    const Setup* setup_;
    WorldPainter world_;
    Soundscape soundscape_;
    View view_; // as the HUD shows it
    std::vector<Part> parts_;
    std::vector<Ears> ears_;
    std::optional<Spare> spare_;
    Countdown countdown_;
    std::optional<Ceremony> ceremony_;
    bool is_leaving_ = false;
};

} // namespace

std::unique_ptr<MatchScreen> make_match_screen(Stage& stage, std::unique_ptr<AnySession> session) {
    return std::make_unique<HoverScreen>(stage, std::move(session));
}

} // namespace gloam::hover

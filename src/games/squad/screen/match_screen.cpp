#include "games/squad/screen/pointer.hpp"
#include "games/squad/screen/screens.hpp"
#include "games/squad/screen/soundscape.hpp"
#include "games/squad/view/setup.hpp"
#include "stage/camera.hpp"
#include "ui/action.hpp"
#include "ui/lesson_banner.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <deque>

namespace gloam::squad {
namespace {

using SquadSession = Session<Setup, Command, View>;

constexpr Seconds a_turn{0.5F};

class SquadScreen : public MatchScreen {
public:
    SquadScreen(Stage& stage, std::unique_ptr<AnySession> opened)
        : owned_(std::move(opened)), session_(&dynamic_cast<SquadSession&>(*owned_)),
          rules_(&session_->setup().rules), view_(session_->view(0)), wardrobe_(*rules_),
          helm_(*rules_) {
        stage.sound.load("squad/sound");
        if (const Tutor* tutor = session_->tutor())
            banner_.emplace(*tutor, controls_card(), Vec2(-200, -660));
        // Only a borg makes anything of no command at all.
        const int turn = view_.turn;
        advance({});
        is_watching_ = view_.turn != turn || !view_.events.empty();
        centre_ = centre_of(hero().at);
        if (view_.turn == 0 && !banner_)
            tidings_.push_back({.what = Event::What::milestone,
                                .text = rules_->plan(0).errand,
                                .subject = rules_->plan(0).title});
    }

    void play(Stage& stage) override {
        const bool goes_on = menu_actions().accept.pressed(stage.devices) ||
                             menu_actions().click.pressed(stage.devices) ||
                             menu_actions().back.pressed(stage.devices);
        point(stage);
        if (is_watching_) {
            watch(stage);
        } else if (!tidings_.empty()) {
            if (goes_on) tidings_.pop_front();
        } else if (!view_.ending) {
            helm_.read(stage, view_, pointer_.pointing());
            if (const auto order = helm_.take_order_for_screen()) obey(*order);
            command(stage);
        }
        idle(stage);
    }

    void idle(Stage& stage) override {
        stage.sound.play_music("decks", danger_in(view_));
        pass_time(stage.elapsed);
    }

    void draw(Stage& stage, bool paused) override {
        if (is_finished()) {
            draw_backdrop(stage);
            return;
        }
        const DeckShot shot = shot_on(stage);
        if (shows_glyphs_) {
            draw_glyphs(shot);
        } else {
            draw_tiles(shot);
            draw_tags(shot);
            draw_bearing(shot);
        }
        stirs_.draw(stage, shot.lens, shot.deck);
        const bool is_clear = !paused && !view_.ending && !helm_.sheet() && tidings_.empty();
        if (is_clear && helm_.aim()) draw_aim(shot, *helm_.aim());
        draw_sidebar(shot, helm_, minimap_);
        if (paused) return;

        pointer_.draw_buttons(stage);
        if (is_clear) draw_guidance(shot);
        if (helm_.sheet()) draw_sheet(shot, *helm_.sheet(), helm_.cursor());
        if (!tidings_.empty()) draw_tidings(stage, tidings_.front(), !is_watching_);
        draw_pointer(stage);
    }

    void exhibit(Stage& stage) override {
        for (due_ += stage.elapsed.count() * pace_; due_ >= 1 && !view_.ending; --due_) advance({});
        tidings_.clear();
        pass_time(stage.elapsed);
        draw_backdrop(stage);
    }

    // Without a borg, no time would ever pass.
    void run_ahead(Stage& stage, Seconds until) override {
        while (is_watching_ && !view_.ending && a_turn * static_cast<float>(view_.turn) < until) {
            advance({});
            tidings_.clear();
            pass_time(a_turn);
        }
        tidings_.clear();
        point(stage);
    }

    [[nodiscard]] bool takes_back() const override {
        return (helm_.sheet() && !view_.company.is_asked) || helm_.aim() || helm_.chore() ||
               (!tidings_.empty() && !is_watching_);
    }

    void end_round() override {
        session_->take_control();
        advance({Deed::give_up});
        over_for_ = lingering;
    }

    [[nodiscard]] bool is_finished() const override { return over_for_ >= lingering; }
    [[nodiscard]] AnySession& session() override { return *session_; }

    bool draw_results(Stage& stage, const Rect& area, Seconds time) override {
        draw_reckoning(stage, {*rules_, view_, wardrobe_, session_->solo()}, area, time);
        return true;
    }

private:
    static constexpr Seconds lingering{2};

    [[nodiscard]] const Hero& hero() const { return view_.company.heroes[helm_.who()]; }

    [[nodiscard]] Lens lens(const Stage& stage) const {
        const Board board = view_.charts[hero().deck].board();
        if (shows_glyphs_)
            return {board,
                    {static_cast<float>(board.size.x) / 2, std::floor(centre_.y) + 0.5F},
                    glyph_on_screen};
        const float shake = stage.preferences.display.shake ? stirs_.shake() : 0;
        return {board, centre_ + heading(time_ * 70) * shake, Vec2(tile_on_screen)};
    }

    [[nodiscard]] DeckShot shot_on(Stage& stage) const {
        return {stage, *rules_, view_, wardrobe_, stirs_, lens(stage), helm_.who(), time_};
    }

    void draw_backdrop(Stage& stage) const {
        DeckShot shot = shot_on(stage);
        shot.lens.centre -= (whole_screen.centre() - deck_area.centre()) / shot.lens.tile;
        shot.area = whole_screen;
        draw_tiles(shot);
        stirs_.draw(stage, shot.lens, shot.deck);
    }

    void point(Stage& stage) {
        pointer_.follow(shot_on(stage), !shows_glyphs_ && !is_watching_, !is_watching_);
    }

    void obey(Order order) {
        constexpr float fastest = 4096; // commands a second
        if (order == Order::view) shows_glyphs_ = !shows_glyphs_;
        if (order == Order::faster || order == Order::slower)
            pace_ = std::clamp(pace_ * (order == Order::faster ? 2 : 0.5F), 0.5F, fastest);
        if (order != Order::borg || banner_) return;
        is_watching_ = !is_watching_;
        session_->set_stand_in(0, is_watching_);
        helm_.drop_all();
    }

    // A walk goes slowly enough to follow, and a rest as fast as it can.
    void command(Stage& stage) {
        constexpr float walking = 16; // turns a second
        constexpr float resting = 400;
        const Tutor* tutor = session_->tutor();
        if (tutor != nullptr && !helm_.chore()) advance({});
        const bool is_rest = helm_.chore() && (helm_.chore()->kind() == Chore::Kind::rest ||
                                               helm_.chore()->kind() == Chore::Kind::hold);
        due_ = helm_.chore()
                   ? due_ + std::min(stage.elapsed.count(), 0.1F) * (is_rest ? resting : walking)
                   : 1;
        for (; due_ >= 1 && !view_.ending; --due_) {
            const auto next = helm_.next_command(view_);
            if (!next) break;
            advance_aloud(stage, *next);
        }
    }

    // However fast it is asked to go, it leaves each frame some time to be drawn in.
    void watch(Stage& stage) {
        constexpr float heard_up_to = 32;
        constexpr float most_a_frame = 80;
        const bool is_click = menu_actions().click.pressed(stage.devices);
        if (const auto order = is_click ? pointer_.pointing().order : order_pressed(stage.devices))
            obey(order == Order::commands ? Order::borg : *order);
        due_ = std::min(due_ + stage.elapsed.count() * pace_, most_a_frame);
        for (; due_ >= 1 && is_watching_ && !view_.ending; --due_) {
            if (pace_ <= heard_up_to) {
                advance_aloud(stage, {});
            } else {
                advance({});
            }
        }
        told_for_ = tidings_.empty() ? Seconds() : told_for_ + stage.elapsed * pace_ / 8;
        if (told_for_ < Seconds(4)) return;
        told_for_ = {};
        tidings_.pop_front();
    }

    void advance_aloud(Stage& stage, const Command& command) {
        const Cell before = hero().at;
        advance(command);
        sound_out(stage.sound, view_, hero(), hero().at != before && view_.turn % 2 == 0);
    }

    void advance(const Command& command) {
        session_->advance(std::span(&command, 1));
        view_ = session_->view(0);
        helm_.take(view_);
        stirs_.take(view_);
        if (command.deed != Deed::none) pointer_.rest();
        for (const Event& event : view_.events) {
            if (event.what == Event::What::report ||
                (event.what == Event::What::milestone && !view_.ending))
                tidings_.push_back(event);
            const Hero* striker = event.what == Event::What::struck
                                      ? hero_at(view_.company.heroes, event.deck, event.from)
                                      : nullptr;
            if (is_watching_ && striker != nullptr)
                helm_.pick(static_cast<std::size_t>(striker - view_.company.heroes.data()));
        }
        if (is_watching_) helm_.drop_all();
    }

    // The camera keeps to her, and to a cursor that keys have moved far from her.
    void pass_time(Seconds elapsed) {
        constexpr Vec2 slack{11, 6};
        const Board board = view_.charts[hero().deck].board();
        const Lens old{board, centre_};
        Vec2 goal = old.unrolled(centre_of(hero().at)) + Vec2(0, banner_ ? 1.5F : 0.4F);
        if (helm_.aim() && pointer_.pointing().tile != helm_.aim()->at)
            goal =
                Rect::around(old.unrolled(centre_of(helm_.aim()->at)), 2.0F * slack).nearest(goal);
        centre_ =
            glm::distance(goal, centre_) > 40 ? goal : eased(centre_, goal, elapsed, Seconds{0.3F});
        centre_.y -= static_cast<float>(board.size.y) *
                     std::floor(centre_.y / static_cast<float>(board.size.y));
        time_ += elapsed.count();
        stirs_.pass_time(elapsed);
        if (banner_) banner_->advance(elapsed, 48);
        if (view_.ending) over_for_ += elapsed;
    }

    void draw_guidance(const DeckShot& shot) {
        Stage& stage = shot.stage;
        if (banner_) {
            banner_->draw(stage, [&](Vec2 middle) {
                wardrobe_.draw_hero(stage, view_.company.heroes[0],
                                    {middle + Vec2(0, 34), false, time_}, Gauge::on_screen(1.2F));
            });
        } else if (is_watching_) {
            draw_notice(stage,
                        fmt::format("The borg plays {:g} commands a second. {} and {} change that; "
                                    "Commands takes over.",
                                    pace_, key_of(stage.devices, Order::slower),
                                    key_of(stage.devices, Order::faster)),
                        {deck_area.centre().x, 690});
        }
        pointer_.draw_explanations(shot, helm_.aim());
    }

    std::unique_ptr<AnySession> owned_;
    SquadSession* session_;
    const Rules* rules_;
    View view_;
    Wardrobe wardrobe_;
    Helm helm_;
    Stirs stirs_;
    Minimap minimap_;
    std::optional<LessonBanner> banner_;
    std::deque<Event> tidings_; // milestones and reports that are yet to be read
    Pointer pointer_;
    Vec2 centre_{};
    float time_ = 0;
    float due_ = 0; // commands
    float pace_ = 8;
    Seconds told_for_{};
    Seconds over_for_{};
    bool is_watching_ = false;
    bool shows_glyphs_ = false;
};

} // namespace

std::unique_ptr<MatchScreen> make_match_screen(Stage& stage, std::unique_ptr<AnySession> session) {
    return std::make_unique<SquadScreen>(stage, std::move(session));
}

} // namespace gloam::squad

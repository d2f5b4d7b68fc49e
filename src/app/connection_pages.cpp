// The ways into and out of a room.

#include "app/online_pages.hpp"
#include "catalog/games.hpp"
#include "core/text.hpp"
#include "ui/letters.hpp"
#include "ui/menu.hpp"

namespace gloam {
namespace {

constexpr Rect message_panel{{340, 210}, {940, 510}};
constexpr Vec2 message_place{640, 352};
constexpr TextStyle message_style = theme::no_wider(theme::body, 520);

// Whether she takes the one way on.
bool show_only_button(Stage& stage, Menu& menu, std::string title) {
    const std::array rows{MenuRow{std::move(title)}};
    const bool chosen = menu.show(stage, rows, {.first = {640, 454}}).has_value();
    draw_pointer(stage);
    return chosen || backed_out(stage);
}

class ConnectingPage : public VisitPage {
public:
    using VisitPage::VisitPage;

    [[nodiscard]] std::string title() const override { return "Gloam: connecting"; }

private:
    void show(App& app) override {
        Stage& stage = app.stage;
        time_ += stage.elapsed;
        draw_menu_panel(app, first_online_game(), "Connecting", message_panel);
        const std::string where =
            visit()->is_hosting() ? "Opening your room" : visit()->request().address;
        stage.text.draw(where, message_place - Vec2(0, 18), message_style);
        for (const float side : {-1.0F, 0.0F, 1.0F}) {
            const float pulse = 0.6F + 0.4F * std::sin(5 * time_.count() - side);
            draw_icon(stage, "common/art/diamond", message_place + Vec2(28 * side, 26), 1,
                      faded(white, pulse));
        }
        if (show_only_button(stage, menu_, "Cancel")) {
            leave(app);
        } else if (client().phase() == Client::Phase::joined) {
            app.go_to(lobby_page(visit()));
        }
    }

    Seconds time_{};
    Menu menu_;
};

class TroublePage : public Page {
public:
    // After a join that failed, it leads back to the form as she filled it in.
    TroublePage(std::string heading, std::string_view reason, std::optional<JoinRequest> form = {})
        : heading_(std::move(heading)), reason_(reason), form_(std::move(form)) {
        if (!reason_.empty()) reason_.replace(0, 1, capitalised(reason.substr(0, 1)));
        if (!reason_.ends_with('.')) reason_ += '.';
    }

    void frame(App& app) override {
        constexpr Vec2 pitch{0, 26};
        Stage& stage = app.stage;
        draw_menu_panel(app, first_online_game(), heading_, message_panel);
        const auto lines = wrapped(stage.text, reason_, message_style);
        Vec2 pen = message_place - pitch * (static_cast<float>(lines.size() - 1) / 2);
        for (const std::string& line : lines) {
            stage.text.draw(line, pen, message_style);
            pen += pitch;
        }
        if (!show_only_button(stage, menu_, form_ ? "Back" : "Main menu")) return;
        app.go_to(form_ ? join_page(*form_) : main_menu_page());
    }

    [[nodiscard]] std::string title() const override { return "Gloam: " + lower_case(heading_); }

private:
    std::string heading_;
    std::string reason_;
    std::optional<JoinRequest> form_;
    Menu menu_;
};

} // namespace

void VisitPage::frame(App& app) {
    const bool had_joined = client().phase() == Client::Phase::joined;
    show(app);
    visit_->poll();
    if (visit_->has_stayed_long_enough()) app.quit();
    if (leaving_) return;
    if (client().phase() == Client::Phase::closed) {
        app.stage.sound.stop_game_sounds();
        const bool may_retry = !had_joined && !visit_->is_hosting();
        app.go_to(may_retry ? std::make_unique<TroublePage>("Could not join", client().farewell(),
                                                            visit_->request())
                            : trouble_page("Disconnected", client().farewell()));
        return;
    }
    if (!had_joined && client().phase() == Client::Phase::joined && !visit_->is_hosting()) {
        app.profile.keep_server({visit_->request().address, visit_->request().room});
    }
    if (const auto match = client().take_match()) app.go_to(online_match_page(app, visit_, *match));
}

void VisitPage::leave(App& app) {
    leaving_ = true;
    app.stage.sound.stop_game_sounds();
    app.go_to(main_menu_page());
}

std::unique_ptr<Page> connecting_page(App& app, Join plan,
                                      std::unique_ptr<BackgroundServer> own_server) {
    JoinRequest& request = plan.request;
    request.wants_replays = true;
    if (request.name.empty()) request.name = app.profile.name();
    for (const OnlineGame& online : online_games()) {
        const Picks kept = app.profile.picks(online.game->name);
        for (const Choice& choice : online.game->choices(kept)) {
            if (choice.personal) request.picks.emplace(choice.key, stepped(choice, kept, 0));
        }
    }
    app.showcase(first_online_game()); // loading it must not use up the time to connect
    return std::make_unique<ConnectingPage>(
        std::make_shared<Visit>(std::move(plan), std::move(own_server)));
}

std::unique_ptr<Page> trouble_page(std::string heading, std::string_view reason) {
    return std::make_unique<TroublePage>(std::move(heading), reason);
}

const AnyGame& first_online_game() { return *online_games().front().game; }

} // namespace gloam

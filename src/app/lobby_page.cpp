#include "app/lobby_party.hpp"
#include "app/map_card.hpp"
#include "app/online_pages.hpp"
#include "app/roster.hpp"
#include "core/text.hpp"
#include "ui/deed_menu.hpp"
#include "ui/party_cards.hpp"

#include <fmt/format.h>

namespace gloam {
namespace {

constexpr Rect lobby_panel{{20, 14}, {1260, 660}};
constexpr Rect roster_area{{48, 140}, {548, 432}};
constexpr Rect lobby_chat_area{{48, 442}, {548, 632}};
constexpr Rect own_picks_area{{556, 190}, {876, 640}};
constexpr Rect lobby_menu_area{{884, 136}, {1234, 636}};

std::string state_of_room(const Lobby& lobby) {
    if (lobby.phase == RoomPhase::playing) return "A match is on. Wait here for the next one.";
    if (lobby.phase == RoomPhase::counting) return "Everyone is ready.";
    return fmt::format("{} of {} ready. The match begins when everyone is.",
                       std::ranges::count(lobby.members, true, &Lobby::Member::ready),
                       lobby.members.size());
}

class LobbyPage : public VisitPage {
public:
    explicit LobbyPage(std::shared_ptr<Visit> stay)
        : VisitPage(std::move(stay)), game_(&client().game()), roster_(*game_), map_card_(*game_),
          addresses_(fmt::to_string(fmt::join(visit()->addresses(), " or "))) {}

    [[nodiscard]] std::string title() const override {
        return party_ && party_->is_choosing() ? party_->title() : window_title(*game_, "lobby");
    }

private:
    void show(App& app) override {
        Stage& stage = app.stage;
        if (game_ != &client().game()) change_game(stage);
        if (!party_) party_.emplace(stage, client());
        const bool was_typing = visit()->chat().is_typing();
        if (const auto line = visit()->chat().take_typing(stage)) client().send(*line);
        if (!was_typing && party_->show(app)) return;
        if (visit()->request().autopilot) visit()->ready_up();
        keep_cursor_on_its_row();
        draw_room(app);
        count_down_to_match(stage);
        if (asking_ == Question::none) {
            room_menu(app).show(stage, menu_, lobby_menu_area);
            take_chat_and_back(stage);
        } else {
            ask(app);
        }
        draw_pointer(stage);
    }

    // The rows come and go with the game, and the host's cursor stays on the one that she used.
    void change_game(Stage& stage) {
        game_ = &client().game();
        roster_ = Roster(*game_);
        map_card_ = MapCard(*game_);
        party_.emplace(stage, client());
        own_rows_shown_ = own_rows();
        menu_ = Menu(is_host() ? 1 + own_rows_shown_ : 0);
        if (asking_ == Question::details) pose(Question::none);
    }

    // Her own rows come and go with her party, and move all those below them.
    void keep_cursor_on_its_row() {
        const std::size_t before = std::exchange(own_rows_shown_, own_rows());
        if (before == own_rows_shown_ || menu_.focus() == 0) return;
        menu_ = Menu(std::max(menu_.focus(), before) - before + own_rows_shown_);
    }

    [[nodiscard]] bool is_host() const { return client().self().id == client().lobby().host; }

    // Several at one screen choose their looks on the party's board instead.
    std::span<const Choice> own_choices() {
        if (client().self().people() > 1) return {};
        return roster_.own_choices(client().self().picks);
    }

    // Those after Ready that concern only this screen.
    std::size_t own_rows() { return own_choices().size() + (desk() != nullptr ? 1 : 0); }
    [[nodiscard]] const PartyDesk* desk() const { return party_ ? party_->desk() : nullptr; }

    void draw_room(App& app) {
        constexpr Vec2 invitation{roster_area.min.x + 4, 118};
        constexpr Vec2 state{640, 688};
        Stage& stage = app.stage;
        const Lobby& lobby = client().lobby();
        draw_menu_panel(app, *game_, capitalised(game_->name) + " lobby", lobby_panel);
        stage.text.draw(fmt::format("Friends join at {}, room “{}”", addresses_, lobby.room),
                        invitation, theme::no_wider(theme::aligned(theme::body, Align::left), 620));
        draw_picks_or_map(app);
        roster_.draw(stage, lobby, client().self().id, roster_area);
        visit()->chat().draw_in(stage, lobby_chat_area);
        draw_notice(stage, state_of_room(lobby), state);
    }

    // Her own picks, or her party's, are shown while the cursor is on them.
    void draw_picks_or_map(App& app) {
        const Lobby& lobby = client().lobby();
        if (menu_.focus() > 0 && menu_.focus() <= own_choices().size()) {
            app.showcase(*game_).draw_picks(app.stage, client().self().picks, own_picks_area);
        } else if (desk() != nullptr && menu_.focus() == own_rows()) {
            draw_party_tiles(app.stage, *desk(), app.showcase(*game_), own_picks_area.grown(-6));
        } else {
            map_card_.draw(app.stage, lobby.choices, lobby.picks, own_picks_area,
                           !visit()->is_hosting());
        }
    }

    void count_down_to_match(Stage& stage) {
        constexpr Vec2 place{own_picks_area.min.x + 160, 160};
        if (client().lobby().phase != RoomPhase::counting) {
            counted_ = {};
            number_ = 0;
            return;
        }
        counted_ += stage.elapsed;
        const int number =
            std::max(1, Lobby::countdown_seconds - static_cast<int>(counted_.count()));
        if (std::exchange(number_, number) != number) stage.sound.play_in_menu("tally");
        const float fresh = 1 - std::fmod(counted_.count(), 1.0F);
        stage.glow(place, Vec2(70 + 50 * fresh), faded(theme::gold, 0.2F + 0.4F * fresh));
        stage.text.draw(std::to_string(number), place,
                        {.size = 96, .colour = opaque(theme::bright)});
    }

    DeedMenu room_menu(App& app) {
        const Lobby& lobby = client().lobby();
        const Lobby::Member& self = client().self();
        DeedMenu menu;
        menu.add({self.ready ? "Not ready after all" : "Ready"},
                 [this, ready = !self.ready](int) { client().send(Ready{ready}); });
        const auto pick_own = [this, &app](const std::string& key, const std::string& value) {
            if (party_) party_->pick(app.profile, key, value);
        };
        for (const Choice& choice : own_choices()) menu.add_choice(choice, self.picks, pick_own);
        if (desk() != nullptr) {
            menu.add({self.people() == 1 ? "Add players here"
                                         : fmt::format("{} players here", self.people())},
                     [this](int) {
                         if (party_) party_->open_board();
                     });
        }
        for (const Choice& choice : lobby.choices) {
            if (!choice.detail) menu.add_choice(choice, lobby.picks, room_picker());
        }
        menu.add_way_to_details(lobby.choices, lobby.picks,
                                [this](int) { pose(Question::details); });
        if (is_host()) {
            menu.add({.title = "Remove a player", .read_only = lobby.members.size() < 2},
                     [this](int) { pose(Question::removing); });
        }
        menu.add({"Leave"}, [this](int) { pose(Question::leaving); });
        return menu;
    }

    // Only the host has one.
    DeedMenu::Picker room_picker() {
        if (!is_host()) return {};
        return [this](const std::string& key, const std::string& value) {
            client().send(Pick{key, value});
        };
    }

    void take_chat_and_back(Stage& stage) {
        const auto pointer = stage.pointer();
        const bool clicked = pointer && lobby_chat_area.contains(*pointer) &&
                             menu_actions().click.pressed(stage.devices);
        if (clicked || menu_actions().chat.pressed(stage.devices)) visit()->chat().begin_typing();
        if (backed_out(stage)) pose(Question::leaving);
    }

    enum class Question { none, leaving, removing, details };

    void pose(Question question) {
        asking_ = question;
        answers_ = Menu();
    }

    // The question stands where the menu did.
    void ask(App& app) {
        constexpr Vec2 heading = lobby_menu_area.min + Vec2(175, 130);
        constexpr Rect answers_area{lobby_menu_area.min + Vec2(0, 190), lobby_menu_area.max};
        DeedMenu menu;
        const bool is_long = asking_ == Question::details;
        if (is_long) {
            menu.add_details(client().lobby().choices, client().lobby().picks, room_picker());
        } else if (asking_ == Question::leaving) {
            const bool closes = visit()->is_hosting();
            draw_heading(app.stage, closes ? "Close the room?" : "Leave the room?", heading);
            menu.add({closes ? "Close it for everyone" : "Leave"},
                     [this, &app](int) { leave(app); });
        } else {
            draw_heading(app.stage, "Remove a player", heading);
            offer_removal(menu);
        }
        menu.add({"Back"}, [this](int) { pose(Question::none); });
        menu.show(app.stage, answers_, is_long ? lobby_menu_area : answers_area);
        if (backed_out(app.stage)) pose(Question::none);
    }

    // The one in question is held by her id, since others may come and go meanwhile.
    void offer_removal(DeedMenu& menu) {
        Choice whom{"whom", "Player", {}, {}};
        for (const Lobby::Member& member : client().lobby().members) {
            if (member.id != client().self().id)
                whom.options.push_back({std::to_string(member.id), member.player});
        }
        if (whom.options.empty()) return;
        removing_[whom.key] = stepped(whom, removing_, 0);
        menu.add(row_of(whom, removing_),
                 [this, whom](int step) { removing_[whom.key] = stepped(whom, removing_, step); });
        menu.add({"Remove"}, [this, id = std::stoi(removing_[whom.key])](int) {
            client().send(Kick{id});
            pose(Question::none);
        });
    }

    const AnyGame* game_;
    Roster roster_;
    MapCard map_card_;
    std::optional<LobbyParty> party_; // from the first frame on
    std::string addresses_;
    Menu menu_;
    std::size_t own_rows_shown_ = 0;
    Question asking_ = Question::none;
    Menu answers_;
    Picks removing_;
    Seconds counted_{};
    int number_ = 0;
};

} // namespace

std::unique_ptr<Page> lobby_page(std::shared_ptr<Visit> visit) {
    return std::make_unique<LobbyPage>(std::move(visit));
}

} // namespace gloam

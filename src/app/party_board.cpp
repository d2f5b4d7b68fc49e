#include "app/party_board.hpp"

#include "app/pages.hpp"
#include "app/screens.hpp"
#include "ui/menu.hpp"
#include "ui/party_cards.hpp"

namespace gloam {
namespace {

constexpr Rect done_button{{510, 582}, {770, 628}};

// Newcomers press whatever they joined with again and again, so of the players only the first can
// close the board that way.
bool is_done_with_board(Stage& stage) {
    static const Action enter{"Return", "Keypad Enter"};
    const MenuActions& menu = menu_actions();
    const Devices& devices = stage.devices;
    const auto players = stage.party.players();
    const bool by_first_pad =
        !players.empty() && devices.prefers_pad() && players.front().pad == devices.pad_in_use();
    const auto pointer = stage.pointer();
    return enter.pressed(devices) || menu.pause.pressed(devices) || menu.back.pressed(devices) ||
           (by_first_pad && menu.accept.pressed(devices)) ||
           (pointer && done_button.contains(*pointer) && menu.click.pressed(devices));
}

void draw_done_button(Stage& stage) {
    static const Action done{"Return", "Pad Start"};
    constexpr Vec2 prompt{640, 688};
    draw_button(stage, done_button, true);
    stage.text.draw("Everyone is in", done_button.centre(),
                    {.size = 21, .colour = opaque(theme::bright)});
    draw_prompts(stage, std::array{Prompt{&done, "Everyone is in"}}, prompt);
    draw_pointer(stage);
}

} // namespace

std::optional<PartyBoard> PartyBoard::of(Stage& stage, const AnyGame& game, Picks& own) {
    const auto sharing = screens_of(game.name).sharing;
    if (sharing == nullptr) return std::nullopt;
    const std::vector<Choice> choices = game.choices({});
    const auto look = std::ranges::find_if(choices, &Choice::personal);
    if (look == choices.end()) return std::nullopt;
    PartyBoard board(game, PartyDesk(sharing(), *look));
    board.desk_.open(stage, own);
    board.follow_first(stage.party, own);
    return board;
}

bool PartyBoard::show(App& app, Picks& own) {
    constexpr Rect panel{{40, 50}, {1240, 650}};
    constexpr Rect cards{{72, 144}, {1208, 568}};
    Stage& stage = app.stage;
    Party& party = stage.party;
    if (is_open_) {
        desk_.serve(stage, own);
    } else {
        // Someone alone chooses her look in the page's own menu.
        if (party.size() == 1) party.picks_of(0)[desk_.look().key] = stepped(desk_.look(), own, 0);
        is_open_ = desk_.serve_beside_menu(stage, own);
    }
    follow_first(party, own);
    if (!is_open_) return false;
    draw_menu_panel(app, *game_, "Who is playing?", panel);
    draw_party_cards(stage, desk_, app.showcase(*game_), cards);
    draw_done_button(stage);
    if (is_done_with_board(stage)) {
        stage.sound.play_in_menu("accept");
        is_open_ = false;
    }
    return true;
}

std::string PartyBoard::title() const { return window_title(*game_, "players"); }

void PartyBoard::follow_first(Party& party, Picks& own) const {
    if (party.size() > 0) own[desk_.look().key] = stepped(desk_.look(), party.picks_of(0), 0);
}

} // namespace gloam
